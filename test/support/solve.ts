import { solveCommand } from '../../src/cli/solve';

/** Runs `umpire solve` in this process, which is many times faster than starting it. */
export async function solveHere(args: string[]) {
  const written = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    jest.spyOn(process[name], 'write').mockImplementation((text, done: any) => {
      written[name] += text;
      done?.();
      return true;
    }),
  );
  try {
    await solveCommand().parseAsync(args, { from: 'user' });
    return { ...written, exitCode: process.exitCode };
  } finally {
    process.exitCode = undefined;
    spies.forEach((spy) => spy.mockRestore());
  }
}
