import type { IncomingHttpHeaders } from 'node:http';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';
import type { RawResponse } from './messages';

const LEAST_COMPRESSED = 4096;

export type Encoding = 'gzip' | 'br' | 'identity';

/** How a request's body is packed. Undefined for a way that the server does not take. */
export function requestEncoding(headers: IncomingHttpHeaders): Exclude<Encoding, 'br'> | undefined {
  const name = headers['content-encoding']?.toLowerCase();
  if (!name || name === 'identity') return 'identity';
  return name === 'gzip' || name === 'x-gzip' ? 'gzip' : undefined;
}

/** The encoding that the client likes best. */
export function responseEncoding(headers: IncomingHttpHeaders): Encoding {
  return (new Negotiator({ headers }).encoding(['gzip', 'br', 'identity']) ?? 'identity') as Encoding;
}

/**
 * Compresses a large reply on the thread that built it, so the main thread never handles a worker's plain bytes.
 * Answers repeat themselves so much that the fastest levels do nearly as well as the slowest.
 */
export function compress(response: RawResponse, headers: IncomingHttpHeaders): RawResponse {
  const encoding = response.body.length < LEAST_COMPRESSED ? 'identity' : responseEncoding(headers);
  if (encoding === 'identity') return response;
  const body =
    encoding === 'gzip'
      ? gzipSync(response.body, { level: 1 })
      : brotliCompressSync(response.body, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
  return { ...response, body, headers: { ...response.headers, 'content-encoding': encoding } };
}
