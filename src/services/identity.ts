import { createHash } from 'node:crypto';
import type { Reading } from '../diagnostics/reading';
import type { Provenance } from './answer';

/**
 * Identifies an answer by its whole request, so that no option can be left out. The id is the same for equal requests,
 * whatever the order of their keys and whether a null is written or left out.
 */
export function provenanceOf({ notices }: Reading, kind: string, request: object): Provenance {
  const makeId = (): string =>
    createHash('sha256')
      .update(JSON.stringify(canonical([kind, request])))
      .digest('base64url');
  return { makeId, notices };
}

function canonical(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(canonical);
  const entries = Object.entries(value).filter(([, item]) => item != null);
  return Object.fromEntries(
    entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, item]) => [key, canonical(item)]),
  );
}
