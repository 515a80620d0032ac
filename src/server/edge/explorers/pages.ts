import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { memoized, once } from '../../../diagnostics/collections';
import { entityTag, isKnown } from '../../protocol/caching';
import { type Encoding, responseEncoding } from '../../protocol/compression';
import { varyOf } from '../vary';

/** Everything comes from this server. The editors write their own styles. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src 'self' data:; base-uri 'self'";

const TYPES: Readonly<Partial<Record<string, string>>> = {
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  svg: 'image/svg+xml',
  txt: 'text/plain; charset=utf-8',
};

const ENCODERS: Readonly<Record<Encoding, (text: string) => Promise<Buffer>>> = {
  br: (text) => promisify(brotliCompress)(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (text) => promisify(gzip)(text, { level: 9 }),
  identity: (text) => Promise.resolve(Buffer.from(text)),
};

/** Fastify's own route for HEAD would give a 304 a Content-Length of 0. */
const method = ['GET', 'HEAD'];

type Sender = (reply: FastifyReply) => Promise<FastifyReply>;

/**
 * Serves a page at `/name` and at `/name/`. Its addresses are relative to the second, so it works under any prefix.
 * Like an asset, it is read when it is first asked for.
 */
export function servePage(app: FastifyInstance, name: string, read: () => string): void {
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': POLICY,
    'cache-control': 'no-cache',
  };
  for (const [path, base] of [
    [`/${name}`, `${name}/`],
    [`/${name}/`, './'],
  ]) {
    const sender = once(() => senderOf(read().replace('<head>', `<head><base href="${base}" />`), headers));
    app.route({ method, url: path, handler: (_request, reply) => sender()(reply) });
  }
}

/** Serves the files of a folder that `read` knows, under `/folder/`. */
export function serveAssets(
  app: FastifyInstance,
  folder: string,
  cacheControl: string,
  read: (name: string) => string | undefined,
): void {
  const senders = new Map<string, Sender>();
  app.route<{ Params: { name: string } }>({
    method,
    url: `/${folder}/:name`,
    handler({ params: { name } }, reply) {
      const type = TYPES[/\.(js|css|svg|txt)$/.exec(name)?.[1] ?? ''];
      const text = type && !senders.has(name) ? read(name) : undefined;
      if (type && text !== undefined)
        senders.set(name, senderOf(text, { 'content-type': type, 'cache-control': cacheControl }));
      if (!senders.has(name)) reply.callNotFound();
      return senders.get(name)?.(reply);
    },
  });
}

/** Sends a file that never changes. It is compressed once for each encoding, off the main thread. */
function senderOf(text: string, headers: Readonly<Record<string, string>>): Sender {
  const etag = entityTag(text);
  const encoded = memoized((encoding: Encoding) => ENCODERS[encoding](text));
  return async (reply) => {
    const { request } = reply;
    void reply.headers({ ...headers, etag, vary: varyOf(reply, 'Accept-Encoding') });
    if (isKnown(etag, request.headers)) return reply.code(304).send();
    const encoding = responseEncoding(request.headers);
    if (encoding !== 'identity') void reply.header('content-encoding', encoding);
    return reply.send(await encoded(encoding));
  };
}
