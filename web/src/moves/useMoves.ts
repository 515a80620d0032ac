import type { ErrorLike } from '@apollo/client';
import { equal } from '@wry/equality';
import { useEffect, useEffectEvent, useState } from 'react';
import { useStateFor } from '../common/useStateFor';
import type { Table } from '../state/store';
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
  /** The first line that was edited. Absent where another copy was opened. */
  readonly line?: number;
}

export interface Comparison {
  /** "with the last edit" */
  readonly when?: string;
  readonly moves?: readonly Move[];
  readonly error?: ErrorLike;
  /** Where the table is too large to be compared unasked. */
  readonly start?: () => void;
}

/** The answer for a longer text may be tens of megabytes, which is too much to fetch at each pause in the typing. */
const LONGEST_UNASKED = 4_000_000;
const fetched = new WeakMap<Input, Judged>();

/**
 * Who moved with the last edit, or since the copy that was open before. The screen has only a page, so both answers are fetched
 * whole, but not before there is something to compare.
 */
export function useMoves<Own extends Input>(
  input: Own | undefined,
  tables: readonly Table[],
  fetchEntries: (input: Own) => Promise<Entry[]>,
): Comparison | undefined {
  const [changes, setChanges] = useState<Partial<Record<string, Change<Own>>>>({});
  const lineage = tables.map((table) => table.lineage).join();
  const change = input && changeTo(input, tables.map(({ id }) => id).join(), changes[lineage]);
  if (change && change !== changes[lineage]) setChanges({ ...changes, [lineage]: change });

  const isDue = change?.before !== undefined && textOf(change.before) !== textOf(change.after);
  const [isAsked, setIsAsked] = useStateFor([change], false);
  const isHeld = isDue && change.after.text.length > LONGEST_UNASKED && !isAsked;
  const [comparison, setComparison] = useStateFor<Comparison | undefined>(
    [change?.ids, isDue, isHeld],
    undefined,
  );
  const compare = useEffectEvent(async ({ before, after, line }: Change<Own>): Promise<Comparison> => {
    const judge = async (own: Own): Promise<Judged> => {
      if (!fetched.has(own)) fetched.set(own, { text: own.text, entries: await fetchEntries(own) });
      return fetched.get(own)!;
    };
    const when =
      (line === undefined ? 'since the copy that was open before' : 'with the last edit') +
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
  return isHeld ? { start: () => setIsAsked(true) } : comparison;
}

/** Typing on in one line is one edit, whatever was answered on the way. Other options end the comparison. */
function changeTo<Own extends Input>(after: Own, ids: string, last?: Change<Own>): Change<Own> {
  if (!last) return { after, ids };
  const [old, text] = [textOf(last.after), textOf(after)];
  if (old === text) return ids === last.ids && haveSameOptions(after, last.after) ? last : { after, ids };
  if (ids !== last.ids) return { before: last.after, after, ids };
  const oldLines = old.split('\n');
  const line = text.split('\n').findIndex((each, at) => each !== oldLines[at]);
  return { before: line === last.line ? last.before : last.after, after, ids, line };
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
