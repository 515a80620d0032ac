import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';
import type { RawResponse } from './messages';

const LEAST_COMPRESSED = 4096;

/**
 * Compresses a large reply on the thread that built it, so the main thread never handles a worker's plain bytes.
 * Answers repeat themselves so much that the fastest levels do nearly as well as the slowest.
 */
export function compress(response: RawResponse, acceptEncoding: string | undefined): RawResponse {
  if (!acceptEncoding || response.body.length < LEAST_COMPRESSED) return response;
  const negotiator = new Negotiator({ headers: { 'accept-encoding': acceptEncoding } });
  const encoding = negotiator.encoding(['gzip', 'br', 'identity']);
  if (encoding !== 'gzip' && encoding !== 'br') return response;
  const body =
    encoding === 'gzip'
      ? gzipSync(response.body, { level: 1 })
      : brotliCompressSync(response.body, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
  return { ...response, body, headers: { ...response.headers, 'content-encoding': encoding } };
}
