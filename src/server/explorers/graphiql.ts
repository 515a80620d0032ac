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

// Addresses are relative, so that the page also works under a proxy's prefix.
const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Umpire · GraphiQL</title>
  <link rel="icon" href="data:," />
  <link rel="stylesheet" href="graphiql/graphiql.css" />
  <body style="margin: 0">
    <div id="graphiql" style="height: 100dvh"></div>
    <script src="graphiql/react.js"></script>
    <script src="graphiql/react-dom.js"></script>
    <script src="graphiql/graphiql.js"></script>
    <script src="graphiql/start.js"></script>
  </body>
</html>
`;

function startScript(): string {
  const tabs = EXAMPLE_NAMES.map(readExample);
  // GraphiQL takes its first tab's variables only from storage, so a first visit puts them there.
  return `const tabs = ${JSON.stringify(tabs)};
if (localStorage.getItem('graphiql:tabState') === null) localStorage.setItem('graphiql:variables', tabs[0].variables);
ReactDOM.createRoot(document.getElementById('graphiql')).render(
  React.createElement(GraphiQL, {
    fetcher: GraphiQL.createFetcher({ url: 'graphql', enableIncrementalDelivery: false }),
    defaultTabs: tabs,
    defaultEditorToolsVisibility: 'variables',
  }),
);
`;
}

/** GraphiQL with a tab for each example. Every asset is local, so it works offline. */
export function serveGraphiQL(app: FastifyInstance): void {
  app.get('/', ({ raw }, reply) => {
    // Express passes on `/api` as `/`, and a browser would resolve a bare `graphql` outside the prefix.
    const [path] = ((raw as { originalUrl?: string }).originalUrl ?? '').split('?');
    const prefix = path.slice(path.lastIndexOf('/') + 1);
    return reply.redirect(prefix ? `./${prefix}/graphql` : 'graphql');
  });
  app.get('/graphiql', (_request, reply) =>
    reply.type('text/html; charset=utf-8').header('content-security-policy', POLICY).send(PAGE),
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
  serve('start.js', SCRIPT, startScript);
  for (const [name, type] of Object.entries(ASSETS)) serve(name, type, () => readPackageFile('assets', name));
}
