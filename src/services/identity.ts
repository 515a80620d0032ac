import { createHash } from 'node:crypto';

/** What an answer was worked out from: the kind of request, and the request with its defaults filled in. */
export type Identity = readonly [kind: string, request: object];

/** The same for equal requests, whatever the order of their keys and whether a null is written or left out. */
export function digestOf(identity: Identity): string {
  return createHash('sha256')
    .update(JSON.stringify(canonical(identity)))
    .digest('base64url');
}

function canonical(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(canonical);
  const entries = Object.entries(value).filter(([, item]) => item != null);
  return Object.fromEntries(
    entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, item]) => [key, canonical(item)]),
  );
}
