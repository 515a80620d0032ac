import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readProjectFile, ROOT, scratchFolder } from '../support/files';
import { client, freePort, until } from '../support/server';

const { name, version, dependencies, devDependencies } = JSON.parse(readProjectFile('package.json'));
// A host's install and its programs must not inherit jest's NODE_ENV.
const env = { ...process.env, NODE_ENV: undefined };

const children: ChildProcess[] = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

/** A project in a folder of its own that depends on the tarball that `npm pack` has left. */
export function createHost() {
  const cwd = scratchFolder();
  const write = (file: string, text: string) => {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  };
  const run = (command: string, ...args: string[]) => {
    try {
      return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
    } catch (cause) {
      throw new Error(cause.stdout + cause.stderr, { cause });
    }
  };

  const manifest = {
    type: 'module',
    dependencies: {
      [name]: `file:${join(ROOT, `${name}-${version}.tgz`)}`,
      '@apollo/composition': '^2.14.4',
      '@apollo/server': dependencies['@apollo/server'],
      '@apollo/server-plugin-response-cache': devDependencies['@apollo/server-plugin-response-cache'],
      '@opentelemetry/instrumentation': '~0.223.0',
      '@opentelemetry/instrumentation-graphql': '~0.71.0',
      '@opentelemetry/sdk-trace-node': '^2.12.2',
      '@types/express': '^5.0.6',
      '@types/node': devDependencies['@types/node'],
      express: '^5.3.0',
      fastify: dependencies.fastify,
      'type-graphql': dependencies['type-graphql'],
      typescript: devDependencies.typescript,
    },
  };
  write('package.json', JSON.stringify(manifest));
  /** Installs the project with this version of graphql. */
  const install = (graphql: string) =>
    run('npm', 'install', '--prefer-offline', '--loglevel=error', `graphql@${graphql}`);

  /** Runs a program that listens on PORT, and waits until it does. */
  async function start(script: string | string[], path: string, settings = {}) {
    const port = await freePort();
    const child = spawn(process.execPath, [script].flat(), {
      cwd,
      env: { ...env, PORT: String(port), WORKER_THREADS: '1', ...settings },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    children.push(child);
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    const exited = once(child, 'close').then(([code]) => code);
    const url = `http://127.0.0.1:${port}${path}`;
    await until(() => {
      if (child.exitCode !== null) throw new Error(`${script} stopped: ${stderr}`);
      return fetch(url).catch(() => false);
    });
    return { ...client(url), stop: () => (child.kill(), exited) };
  }
  return { cwd, install, write, run, start };
}
