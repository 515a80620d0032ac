import { createHash } from 'node:crypto';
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
    // Weak, since it stands for the same content in every compression.
    etag: `W/"${createHash('sha256').update(response.body).digest('base64url').slice(0, 27)}"`,
    // A plugin's own headers win.
    ...response.headers,
  };
  const { 'if-none-match': known = '' } = headers;
  return known === '*' || known.includes(own.etag.replace(/^W\//, ''))
    ? { ...response, status: 304, headers: own, body: '' }
    : { ...response, headers: own };
}
