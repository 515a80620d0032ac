import type { FastifyInstance } from 'fastify';
import { listPackageFolder, readPackageFile } from '../../../package-files';
import { EXAMPLE_NAMES, readExample } from '../../examples';
import { serveAssets, servePage } from './pages';

/** Copied from their packages by the build. */
const GRAPHIQL_ASSETS = ['react.js', 'react-dom.js', 'graphiql.js', 'graphiql.css'];

/** The pages for people. Sandbox is not among these routes, since it answers at `/graphql` itself. */
export function serveExplorers(app: FastifyInstance): void {
  app.get('/', ({ raw }, reply) => {
    // Express passes on `/api` as `/`, and a browser would resolve a bare `graphql` outside the prefix.
    const [path] = ((raw as { originalUrl?: string }).originalUrl ?? '').split('?');
    const prefix = path.slice(path.lastIndexOf('/') + 1);
    return reply.redirect(prefix ? `./${prefix}/graphql` : 'graphql');
  });
  serveGraphiQL(app);
  serveWebApp(app);
}

/** GraphiQL with a tab for each example. Every asset is local, so it works offline. */
function serveGraphiQL(app: FastifyInstance): void {
  servePage(app, 'graphiql', () => readPackageFile('pages', 'graphiql.html'));
  serveAssets(app, 'graphiql', 'max-age=3600', (name) => {
    if (name !== 'start.js')
      return GRAPHIQL_ASSETS.includes(name) ? readPackageFile('assets', name) : undefined;
    return `const tabs = ${JSON.stringify(EXAMPLE_NAMES.map(readExample))};\n${readPackageFile('pages', 'graphiql.js')}`;
  });
}

/** The build of `web`. Each asset's name holds a hash of its content. */
function serveWebApp(app: FastifyInstance): void {
  const folder = ['assets', 'app', 'assets'];
  let names: readonly string[] | undefined;
  servePage(app, 'app', () => readPackageFile('assets', 'app', 'index.html'));
  serveAssets(app, 'app', 'no-cache', (name) =>
    name === 'licenses.txt' ? readPackageFile('assets', 'app', name) : undefined,
  );
  serveAssets(app, 'app/assets', 'max-age=31536000, immutable', (name) =>
    (names ??= listPackageFolder(...folder)).includes(name) ? readPackageFile(...folder, name) : undefined,
  );
}
