// Builds examples/web into assets/app, from where the server serves it at /app.
import { execFileSync, execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';

const cwd = join('examples', 'web');
const changedAt = (...path) => statSync(join(cwd, ...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// The flags of the npm that runs this script, such as --global or --dry-run, are not meant for the one below.
const INHERITED = /^npm_config_(global|location|prefix|local_prefix|include|omit|dry_run|workspaces?)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
// Standard output stays clear for `npm pack --json`.
const options = { cwd, env, stdio: ['ignore', 2, 2] };

// The code generator is most of the app's packages, and a build does not need it.
if (changedAt('node_modules', '.package-lock.json') < changedAt('package-lock.json'))
  execSync('npm ci --omit=dev --no-audit --no-fund --loglevel=error', options);

const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel=warn', '--emptyOutDir'];
execFileSync(process.execPath, [...vite, `--outDir=${resolve('assets', 'app')}`], {
  ...options,
  env: { ...env, NODE_ENV: 'production' },
});
