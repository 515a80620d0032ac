import type { FastifyInstance } from 'fastify';
import { readPackageFile } from '../../package-files';
import { EXAMPLE_NAMES, readExample } from './examples';

const SCRIPT = 'text/javascript; charset=utf-8';
/** Copied from their packages by the build. */
const ASSETS = {
  'react.js': SCRIPT,
  'react-dom.js': SCRIPT,
  'graphiql.js': SCRIPT,
  'graphiql.css': 'text/css; charset=utf-8',
};

const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src 'self' data:";

/** GraphiQL with a tab for each example. Every asset is local, so it works offline. */
export function serveGraphiQL(app: FastifyInstance): void {
  const page = readPackageFile('pages', 'graphiql.html');
  app.get('/', ({ raw }, reply) => {
    // Express passes on `/api` as `/`, and a browser would resolve a bare `graphql` outside the prefix.
    const [path] = ((raw as { originalUrl?: string }).originalUrl ?? '').split('?');
    const prefix = path.slice(path.lastIndexOf('/') + 1);
    return reply.redirect(prefix ? `./${prefix}/graphql` : 'graphql');
  });
  app.get('/graphiql', (_request, reply) =>
    reply.type('text/html; charset=utf-8').header('content-security-policy', POLICY).send(page),
  );

  const serve = (name: string, type: string, read: () => string): void => {
    let bytes: Buffer | undefined;
    app.get(`/graphiql/${name}`, (_request, reply) =>
      reply
        .type(type)
        .header('cache-control', 'max-age=3600')
        .send((bytes ??= Buffer.from(read()))),
    );
  };
  const tabs = (): string => JSON.stringify(EXAMPLE_NAMES.map(readExample));
  serve('start.js', SCRIPT, () => `const tabs = ${tabs()};\n${readPackageFile('pages', 'graphiql.js')}`);
  for (const [name, type] of Object.entries(ASSETS)) serve(name, type, () => readPackageFile('assets', name));
}
