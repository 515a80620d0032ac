import { tell } from './terminal';

/** Something that the user can put right, said in one line. */
export class UsageError extends Error {}

/** Tells the user what is wrong and sets the exit code. A bug is thrown on, to be seen whole. */
export function reportError(error: unknown): void {
  if (!(error instanceof UsageError)) throw error;
  tell([`error: ${error.message}`]);
  process.exitCode = 1;
}

/** A reader such as `head` may stop listening; that is its right, and no failure. */
export function reportOutputError({ code }: NodeJS.ErrnoException): void {
  if (code !== 'EPIPE')
    reportError(new UsageError(`Cannot write the output: ${code === 'ENOSPC' ? 'the disk is full' : code}.`));
}
