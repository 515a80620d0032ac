import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const KEY = 'umpire-graphql V8 flags';
/** The main thread has its heap by now, so the second flag changes only the workers'. */
const OWN_FLAGS = '--no-compilation-cache --max-old-space-size=0';

/** Sets V8's flags as a server needs them. They hold for the whole process, so only the `umpire` command calls this. */
export function takeOverProcess(): void {
  setFlagsFromString(OWN_FLAGS);
  setEnvironmentData(KEY, OWN_FLAGS);
}

/** While its compilation cache is on, V8 keeps the code of every large compiled operation for good. */
export function freesCompiledCode(): boolean {
  return /--no-?compilation-cache/.test(flags());
}

/** The heap that V8 gives every thread, whatever a worker asks for. 0 where it gives what is asked. */
export function forcedHeapMb(): number {
  return Number(/.*--max-old-space-size=(\d+)/s.exec(flags())?.[1] ?? 0);
}

/** Of two values for one flag, the later counts. */
function flags(): string {
  const own = getEnvironmentData(KEY) as string | undefined;
  return [process.env.NODE_OPTIONS, ...process.execArgv, own].join(' ').replaceAll('_', '-');
}
