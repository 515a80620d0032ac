import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const SCRIPTS = {
  Umpire: '../dist/cli/main.js',
  Mercurius: 'peers/mercurius.js',
  Apollo: 'peers/apollo.js',
  Floor: 'peers/floor.js',
};
const ENVIRONMENT = {
  NODE_ENV: 'production',
  PORT: '0',
  LOG_LEVEL: 'warn',
  RATE_LIMIT_PER_MINUTE: '0',
  ANSWER_CACHE_BYTES: '0',
};

export const pathOf = (script) => fileURLToPath(new URL(script, import.meta.url));

async function start(name, settings) {
  const child = spawn(process.execPath, [pathOf(SCRIPTS[name])], {
    cwd: pathOf('.'),
    env: { ...ENVIRONMENT, ...settings },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  const [line] = await once(child.stderr, 'data');
  const url = /ready at (\S+)/.exec(line)?.[1];
  if (!url) throw new Error(`${name} did not start: ${line}`);
  return { name, url, child };
}

/** Starts the servers in turn on loopback, and stops them when `use` is done. */
export async function withServers(names, use, settings = {}) {
  const servers = [];
  try {
    for (const name of names) servers.push(await start(name, settings));
    return await use(servers);
  } finally {
    for (const { child } of servers) child.kill('SIGKILL');
  }
}
