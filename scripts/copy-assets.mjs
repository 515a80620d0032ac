// Puts GraphiQL into assets/graphiql, with a tab for each example, so that the package serves it without depending on React.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { EXAMPLE_NAMES, readExample } from '../dist/server/examples.js';

const FILES = {
  'index.html': 'pages/graphiql.html',
  'react.js': 'node_modules/react/umd/react.production.min.js',
  'react-dom.js': 'node_modules/react-dom/umd/react-dom.production.min.js',
  'graphiql.js': 'node_modules/graphiql/dist/index.umd.js',
  'graphiql.css': 'node_modules/graphiql/dist/style.css',
  'LICENSE-react.txt': 'node_modules/react/LICENSE',
  'LICENSE-graphiql.txt': 'node_modules/graphiql/LICENSE',
};

rmSync('assets', { recursive: true, force: true });
mkdirSync('assets/graphiql', { recursive: true });
for (const [name, source] of Object.entries(FILES)) copyFileSync(source, `assets/graphiql/${name}`);
const tabs = JSON.stringify(EXAMPLE_NAMES.map(readExample));
writeFileSync(
  'assets/graphiql/start.js',
  `const tabs = ${tabs};\n${readFileSync('pages/graphiql.js', 'utf8')}`,
);
