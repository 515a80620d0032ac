import { createHash } from 'node:crypto';
import type { Reading } from '../diagnostics/reading';
import type { Problem } from '../result/recorded';

/** A table's groups share its digest. */
const digests = new WeakMap<object, string>();

/**
 * Identifies an answer by its whole request, so that no option can be left out. The id is the same for equal requests,
 * whatever the order of their keys, and whether a null or a standard value is written or left out.
 */
export function idOf({ name, options }: Problem, { request, group }: Reading): string {
  let digest = digests.get(request);
  if (!digest) {
    const given = Object.entries(request).filter(
      ([key, value]) => !(key in options) || value !== options[key].standard,
    );
    digest = createHash('sha256')
      .update(JSON.stringify(canonical([name, Object.fromEntries(given)])))
      .digest('base64url');
    if (group) digests.set(request, digest);
  }
  return group ? `${digest}:g${group.number}` : digest;
}

function canonical(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(canonical);
  const entries = Object.entries(value).filter(([, item]) => item != null);
  return Object.fromEntries(
    entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, item]) => [key, canonical(item)]),
  );
}
