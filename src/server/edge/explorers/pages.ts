import type { FastifyInstance } from 'fastify';

/** Everything comes from this server. The editors write their own styles. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src 'self' data:; base-uri 'self'";

const TYPES: Readonly<Partial<Record<string, string>>> = {
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  svg: 'image/svg+xml',
};

/**
 * Serves a page at `/name` and at `/name/`. Its addresses are relative to the second, so it works under any prefix.
 * Like an asset, it is read when it is first asked for.
 */
export function servePage(app: FastifyInstance, name: string, read: () => string): void {
  for (const [path, base] of [
    [`/${name}`, `${name}/`],
    [`/${name}/`, './'],
  ]) {
    let html: string | undefined;
    app.get(path, (_request, reply) =>
      reply
        .type('text/html; charset=utf-8')
        .headers({ 'content-security-policy': POLICY, 'cache-control': 'no-cache' })
        .send((html ??= read().replace('<head>', `<head><base href="${base}" />`))),
    );
  }
}

/** Serves the files of a folder that `read` knows, under `/folder/`. */
export function serveAssets(
  app: FastifyInstance,
  folder: string,
  cacheControl: string,
  read: (name: string) => string | undefined,
): void {
  const known = new Map<string, Buffer>();
  app.get<{ Params: { name: string } }>(`/${folder}/:name`, ({ params: { name } }, reply) => {
    const type = TYPES[/\.(js|css|svg)$/.exec(name)?.[1] ?? ''];
    const text = type && !known.has(name) ? read(name) : undefined;
    if (text !== undefined) known.set(name, Buffer.from(text));
    if (type && known.has(name))
      void reply.type(type).header('cache-control', cacheControl).send(known.get(name));
    else reply.callNotFound();
  });
}
