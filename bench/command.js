import { spawnSync } from 'node:child_process';
import { figure, LONG_RUN_SECONDS, median, ratio } from './report.js';
import { pathOf } from './servers.js';

export const UMPIRE = pathOf('../dist/cli/main.js');

/** Runs Node to its end, which must be with this exit code. */
export function measure(args, exitCode = 0) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', pathOf('peak-memory.js'), ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== exitCode) throw new Error(stderr);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(stderr.split('\n').at(-1)) / 1e6,
    stderr,
  };
}

/** The median time and peak memory of each command. They take turns, so that all meet the same machine. */
export function mediansOf(commands, rounds) {
  const runs = commands.map((args) => [measure(args)]);
  for (let round = 1; round < rounds; round++) {
    for (const [index, own] of runs.entries())
      if (own[0].seconds < LONG_RUN_SECONDS) own.push(measure(commands[index]));
  }
  return runs.map((own) => ({
    seconds: median(own.map(({ seconds }) => seconds)),
    megabytes: median(own.map(({ megabytes }) => megabytes)),
  }));
}

/** Time and memory, each with its ratio to another command's. */
export const against = (run, base) =>
  ['seconds', 'megabytes'].flatMap((key) => [figure(run[key]), ratio(run[key], base[key])]);
