import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { once } from '../../diagnostics/collections';
import { packagePath, readPackageFile } from '../../package-files';

/** Everything comes from this server. The editors write their own styles. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src 'self' data:; base-uri 'self'";
/** The name of each of these holds a hash of its content. */
const NEVER_CHANGES = '/app/assets/';

/** The pages for people, as the build leaves them in `assets`. Sandbox is not among them, since it answers at `/graphql` itself. */
export async function serveExplorers(app: FastifyInstance): Promise<void> {
  app.get('/', ({ raw }, reply) => {
    // Express passes on `/api` as `/`, and a browser would resolve a bare `graphql` outside the prefix.
    const [path] = ((raw as { originalUrl?: string }).originalUrl ?? '').split('?');
    const prefix = path.slice(path.lastIndexOf('/') + 1);
    return reply.redirect(prefix ? `./${prefix}/graphql` : 'graphql');
  });
  for (const name of ['graphiql', 'app']) {
    servePage(app, name, `/${name}`, `${name}/`);
    servePage(app, name, `/${name}/`, './');
  }
  await app.register(fastifyStatic, {
    root: packagePath('assets'),
    // A route for each file, so that no client's text is ever taken for a path.
    wildcard: false,
    globIgnore: ['**/*.{html,br,gz}'],
    preCompressed: true,
    setHeaders(reply) {
      const isFixed = reply.request.url.startsWith(NEVER_CHANGES);
      void reply.header('cache-control', isFixed ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
}

/** @param base The way from the path to the page's folder. It is relative, so that the page works under any prefix. */
function servePage(app: FastifyInstance, name: string, path: string, base: string): void {
  const page = once(() =>
    Buffer.from(
      readPackageFile('assets', name, 'index.html').replace('<head>', `<head><base href="${base}" />`),
    ),
  );
  app.get(path, (_request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .headers({ 'content-security-policy': POLICY, 'cache-control': 'no-cache' })
      .send(page()),
  );
}
