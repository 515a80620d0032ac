import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { RawRequest, RawResponse } from './messages';

/**
 * Gives a successful GET its ETag and lifetime, or answers 304 if the client has it already.
 * @param isPersonal Whether the answer may depend on who asks, so that only their own cache may keep it.
 */
export function withValidators(
  response: RawResponse,
  { headers }: RawRequest,
  maxAge: number,
  isPersonal: boolean,
): RawResponse {
  const isShared = maxAge > 0 && !isPersonal && !headers.authorization && !headers.cookie;
  const own = {
    'cache-control': `${isShared ? 'public' : 'private'}, ${maxAge > 0 ? `max-age=${maxAge}` : 'no-cache'}`,
    etag: entityTag(response.body),
    // A plugin's own headers win.
    ...response.headers,
  };
  return isKnown(own.etag, headers)
    ? { ...response, status: 304, headers: own, body: '' }
    : { ...response, headers: own };
}

/** Weak, since it stands for the same content in every compression. */
export function entityTag(content: string | Uint8Array): string {
  return `W/"${createHash('sha256').update(content).digest('base64url').slice(0, 27)}"`;
}

/** Whether the client has the content with this tag already. */
export function isKnown(etag: string, { 'if-none-match': known = '' }: IncomingHttpHeaders): boolean {
  return known === '*' || known.includes(etag.replace(/^W\//, ''));
}
