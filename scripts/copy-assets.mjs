// Copies GraphiQL's browser bundles into assets/, so that the package serves them without depending on React.
import { copyFileSync, mkdirSync } from 'node:fs';

const FILES = {
  'react.js': 'react/umd/react.production.min.js',
  'react-dom.js': 'react-dom/umd/react-dom.production.min.js',
  'graphiql.js': 'graphiql/dist/index.umd.js',
  'graphiql.css': 'graphiql/dist/style.css',
  'LICENSE-react': 'react/LICENSE',
  'LICENSE-graphiql': 'graphiql/LICENSE',
};

mkdirSync('assets', { recursive: true });
for (const [name, source] of Object.entries(FILES)) copyFileSync(`node_modules/${source}`, `assets/${name}`);
