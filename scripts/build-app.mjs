// Builds the web app into assets/app, from where the server serves it at /app.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

// A test run may have set another, which would bundle React's development build.
process.env.NODE_ENV = 'production';
// Standard output stays clear for `npm pack --json`.
await build({
  root: 'web',
  logLevel: 'warn',
  build: { outDir: resolve('assets', 'app'), emptyOutDir: true },
});

// The package of saxes has no licence file for Vite to copy.
const SAXES =
  'Copyright (c) the contributors to saxes, and Isaac Z. Schlueter and the contributors to sax. Used under the ISC licence: ' +
  'https://github.com/lddubeau/saxes/blob/master/LICENSE';
const notices = resolve('assets', 'app', 'licenses.txt');
writeFileSync(notices, readFileSync(notices, 'utf8').replace(/^## saxes .*/m, `$&\n\n${SAXES}`));
