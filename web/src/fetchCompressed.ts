/** A shorter body arrives before it could be compressed. */
const LEAST_COMPRESSED = 32 * 1024;

/** `fetch`, which compresses a large body. Every question carries its whole table, and a table shrinks to about a third. */
export async function fetchCompressed(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  if (typeof init.body !== 'string' || init.body.length < LEAST_COMPRESSED) return fetch(url, init);
  const packed = new Blob([init.body]).stream().pipeThrough(new CompressionStream('gzip'));
  const headers = new Headers(init.headers);
  headers.set('content-encoding', 'gzip');
  return fetch(url, { ...init, headers, body: await new Response(packed).arrayBuffer() });
}
