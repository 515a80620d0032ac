import type { ErrorLike } from '@apollo/client';
import { equal } from '@wry/equality';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Answer } from '../common/useAnswer';
import { useStateFor } from '../common/useStateFor';
import type { Table } from '../state/store';
import { useTyping } from '../state/typing';
import { type Entry, type Judged, type Move, movesBetween } from './compare';

export interface Input {
  readonly text: string;
  readonly join?: { readonly text: string } | null;
}

/** The latest input that got an answer, and the one that it is compared with. */
interface Change<Own> {
  readonly before?: Own;
  readonly after: Own;
  /** The ids of the tables of `after`. */
  readonly ids: string;
  /** Their texts in the editor, unless those had changed again by the time of its answer. */
  readonly texts?: readonly string[];
  readonly isOfCopy?: boolean;
}

export interface Comparison {
  /** "with the last edit" */
  readonly when?: string;
  readonly moves?: readonly Move[];
  readonly error?: ErrorLike;
  /** Where the table is too large to be compared unasked. */
  readonly start?: () => void;
  readonly isUnderWay?: boolean;
}

/** The answer for a longer text may be tens of megabytes, which is too much to fetch at each pause in the typing. */
const LONGEST_UNASKED = 4_000_000;
const fetched = new WeakMap<Input, Judged>();

/**
 * Who moved with the last edit, or since the copy that was open before. The screen has only a page, so both answers are fetched
 * whole, but not before there is something to compare.
 */
export function useMoves<Own extends Input>(
  { input, loading }: Answer<unknown, Own>,
  tables: readonly Table[],
  fetchEntries: (input: Own) => Promise<Entry[]>,
): Comparison | undefined {
  const [changes, setChanges] = useState<Partial<Record<string, Change<Own>>>>({});
  const lineage = tables.map((table) => table.lineage).join();
  const ids = tables.map(({ id }) => id).join();
  const texts = loading ? undefined : tables.map(({ text }) => text);
  // Typing is one edit until the cursor leaves the line, whatever is answered on the way.
  const line = useTyping(({ at }) => at?.line);
  const [typed, setTyped] = useState<number>();
  const change = input && changeTo({ after: input, ids, texts }, changes[lineage], typed !== undefined);
  if (change && change !== changes[lineage]) {
    setChanges({ ...changes, [lineage]: change });
    setTyped(change.before && line);
  } else if (typed !== undefined && typed !== line && !loading) setTyped(undefined);

  const isDue = change?.before !== undefined && textOf(change.before) !== textOf(change.after);
  const [isAsked, setIsAsked] = useStateFor([change], false);
  const isHeld = isDue && change.after.text.length > LONGEST_UNASKED && !isAsked;
  const [comparison, setComparison] = useStateFor<Comparison | undefined>(
    [change?.ids, isDue, isHeld],
    undefined,
  );
  const compare = useEffectEvent(async ({ before, after, isOfCopy }: Change<Own>): Promise<Comparison> => {
    const judge = async (own: Own): Promise<Judged> => {
      if (!fetched.has(own)) fetched.set(own, { text: own.text, entries: await fetchEntries(own) });
      return fetched.get(own)!;
    };
    const when =
      (isOfCopy ? 'since the copy that was open before' : 'with the last edit') +
      (haveSameOptions(before!, after) ? '' : ', or with the options that changed too');
    try {
      return { when, moves: movesBetween(await judge(before!), await judge(after)) };
    } catch (error) {
      return { when, error: error as ErrorLike };
    }
  });
  const show = useEffectEvent(setComparison);
  useEffect(() => {
    let isLatest = true;
    if (isDue && !isHeld) void compare(change).then((found) => isLatest && show(found));
    return () => void (isLatest = false);
  }, [change, isDue, isHeld]);
  return isHeld || (isAsked && !comparison)
    ? { start: () => setIsAsked(true), isUnderWay: isAsked }
    : comparison;
}

/** Other options end the comparison, also those that change what is sent, such as leaving out hidden rows. */
function changeTo<Own extends Input>(
  next: Change<Own>,
  last: Change<Own> | undefined,
  goesOn: boolean,
): Change<Own> {
  if (!last) return next;
  const isOfCopy = next.ids !== last.ids;
  if (textOf(next.after) === textOf(last.after))
    return !isOfCopy && haveSameOptions(next.after, last.after) ? last : next;
  if (next.texts && equal(next.texts, last.texts)) return next;
  return { ...next, before: goesOn && !isOfCopy ? last.before : last.after, isOfCopy };
}

/** Which group is open, and which questions were accepted, make no verdict differ. */
function haveSameOptions(...inputs: [Input, Input]): boolean {
  const [first, second] = inputs.map((input) => ({
    ...input,
    text: '',
    join: { ...input.join, text: '' },
    isOpen: false,
    group: 0,
    accept: [],
  }));
  return equal(first, second);
}

function textOf({ text, join }: Input): string {
  return join ? `${text}\n${join.text}` : text;
}
