import type { IncomingHttpHeaders } from 'node:http';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';
import type { RawResponse } from './messages';

const LEAST_COMPRESSED = 4096;

/** How a request's body is packed. Undefined for a way that the server does not take. */
export function requestEncoding(headers: IncomingHttpHeaders): 'gzip' | 'identity' | undefined {
  const name = headers['content-encoding']?.toLowerCase();
  if (!name || name === 'identity') return 'identity';
  return name === 'gzip' || name === 'x-gzip' ? 'gzip' : undefined;
}

/**
 * Compresses a large reply on the thread that built it, so the main thread never handles a worker's plain bytes.
 * Answers repeat themselves so much that the fastest levels do nearly as well as the slowest.
 */
export function compress(response: RawResponse, headers: IncomingHttpHeaders): RawResponse {
  if (response.body.length < LEAST_COMPRESSED) return response;
  const encoding = new Negotiator({ headers }).encoding(['gzip', 'br', 'identity']) ?? 'identity';
  if (encoding === 'identity') return response;
  const body =
    encoding === 'gzip'
      ? gzipSync(response.body, { level: 1 })
      : brotliCompressSync(response.body, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
  return { ...response, body, headers: { ...response.headers, 'content-encoding': encoding } };
}
