import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT, scratchFolder } from './files';

export const MAIN = join(ROOT, 'dist', 'cli', 'main.js');

const children: ChildProcess[] = [];
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

/** Runs the built command to its end, away from the developer's own settings. */
export function umpire(
  args: string[],
  { input = '' as string | Buffer, env = {}, cwd = scratchFolder() } = {},
) {
  const options = { input, env, cwd, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 60_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], options);
  return { status, stdout, stderr };
}

/** Starts the built server on a free port, without workers unless asked, and waits until it prints its address. It is killed when the test file ends. */
export async function startUmpire(
  env: Record<string, string> = {},
  { cwd = scratchFolder(), args = [], stdout = 'pipe' as 'pipe' | number } = {},
) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    cwd,
    env: { PORT: '0', WORKER_THREADS: '0', ...env },
    stdio: ['pipe', stdout, 'pipe'],
  });
  children.push(child);
  const output = { stdout: '', stderr: '' };
  const exited = once(child, 'close').then(([code]) => code as number | null);
  child.stdout?.on('data', (chunk) => (output.stdout += chunk));

  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      output.stderr += chunk;
      const match = /ready at (\S+)\s/.exec(output.stderr);
      if (match) resolve(match[1]);
    });
    exited.then(() => reject(new Error(`The server stopped: ${output.stderr}`)));
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), exited);
  return { url, origin: new URL(url).origin, child, output, stop };
}
