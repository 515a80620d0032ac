import type { FastifyInstance } from 'fastify';
import { readPackageFile } from '../../../package-files';
import { EXAMPLE_NAMES, readExample } from '../../examples';
import { serveAssets, servePage } from './pages';

/** Copied from their packages by the build. */
const ASSETS = ['react.js', 'react-dom.js', 'graphiql.js', 'graphiql.css'];

/** GraphiQL with a tab for each example. Every asset is local, so it works offline. */
export function serveGraphiQL(app: FastifyInstance): void {
  servePage(app, 'graphiql', () => readPackageFile('pages', 'graphiql.html'));
  serveAssets(app, 'graphiql', 'max-age=3600', (name) => {
    if (name !== 'start.js') return ASSETS.includes(name) ? readPackageFile('assets', name) : undefined;
    return `const tabs = ${JSON.stringify(EXAMPLE_NAMES.map(readExample))};\n${readPackageFile('pages', 'graphiql.js')}`;
  });
}
