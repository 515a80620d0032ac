import type { GraphQLError } from 'graphql';
import { grouped } from '../diagnostics/phrases';
import { overloaded } from './errors';
import type { Settings } from './settings';

type Timeout = Pick<Settings, 'requestTimeoutMs'>;

/** The work's result, unless it takes longer than this. The work itself is not stopped. */
export function within<Result>(ms: number, work: Promise<Result>, onMissed: () => Error): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(onMissed());
    }, ms);
    void work.then(resolve, reject).then(() => {
      clearTimeout(timer);
    });
  });
}

export function tooLate(settings: Timeout): GraphQLError {
  return overloaded(`The request cannot be answered in ${allowance(settings)}.`);
}

/** Bounds the wait for a team's own code on the main thread. A proxy's time does not count, since no load refuses such work. */
export function inTime<Result>(work: Promise<Result>, settings: Timeout): Promise<Result> {
  return within(settings.requestTimeoutMs, work, () => tooLate(settings));
}

/** Gives a thread's plugins as long to stop as a request has. */
export function stopInTime(stopping: Promise<unknown>, settings: Timeout): Promise<unknown> {
  return within(settings.requestTimeoutMs, stopping, () => new Error(`It took over ${allowance(settings)}.`));
}

function allowance({ requestTimeoutMs }: Timeout): string {
  return `the ${grouped(requestTimeoutMs)} ms that REQUEST_TIMEOUT_MS allows`;
}
