import type { ErrorLike } from '@apollo/client';
import { useEffect, useEffectEvent } from 'react';
import { first, fromEvent, merge, timer } from 'rxjs';
import { answered } from '../client';
import { isPassing } from '../feedback/explain';

const FIRST_WAIT_MS = 2000;
let failureCount = 0;
answered.subscribe(() => (failureCount = 0));

/** Asks a server that was busy or not reachable again: after ever longer waits, on coming back to the page, and once it answers anything. */
export function useRetry(error: ErrorLike | undefined, retry: () => void): void {
  const onChance = useEffectEvent(retry);
  useEffect(() => {
    if (!isPassing(error)) return undefined;
    const chance = merge(answered, fromEvent(window, 'focus'), timer(FIRST_WAIT_MS * 1.5 ** failureCount++))
      .pipe(first())
      .subscribe(() => onChance());
    return () => chance.unsubscribe();
  }, [error]);
}
