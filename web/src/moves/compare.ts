import { indexBy } from '../../../src/diagnostics/collections';
import { foldName } from '../../../src/diagnostics/folding';

/** A player or a participant, with how an answer judges them. */
export interface Entry {
  readonly name: string | null;
  readonly province?: string;
  /** The title of their group. */
  readonly group?: string;
  readonly line?: number | null;
  readonly verdict: string;
}

export interface Judged {
  readonly text: string;
  readonly entries: readonly Entry[];
}

/** Someone who is new has no `before`, and someone who is gone no `after`. */
export interface Move {
  readonly before?: Entry;
  readonly after?: Entry;
}

type Row = Entry & { readonly cells?: string; readonly hasNamesake?: boolean };

/** The ways to find the same person again, the surest first. Rows that repeat are paired only where it matters not how. */
const MATCHES: readonly { keyOf: (row: Row) => unknown[]; mayRepeat?: boolean }[] = [
  { keyOf: ({ name, province, cells }) => [name, province, cells], mayRepeat: true },
  { keyOf: ({ name, province = '' }) => [foldName(name ?? ''), foldName(province)] },
  {
    keyOf: ({ name, province, hasNamesake }) => (name && !hasNamesake ? [foldName(name)] : [name, province]),
  },
  { keyOf: ({ name, province, verdict }) => [name, province, verdict], mayRepeat: true },
];

/** Those whose verdict differs, then those who are new, and those who are gone. Namesakes are never taken for each other. */
export function movesBetween(earlier: Judged, later: Judged): Move[] {
  const [gone, added] = [rowsOf(earlier), rowsOf(later)];
  const moved: Move[] = [];
  for (const { keyOf, mayRepeat } of MATCHES) {
    const key = (row: Row): string => JSON.stringify([foldName(row.group ?? ''), ...keyOf(row)]);
    const olds = indexBy(gone, key);
    for (const [each, news] of indexBy(added, key)) {
      const alike = olds.get(each) ?? [];
      if (!mayRepeat && alike.length + news.length > 2) continue;
      news.slice(0, alike.length).forEach((after, at) => {
        const before = alike[at]!;
        gone.delete(before);
        added.delete(after);
        if (before.verdict !== after.verdict) moved.push({ before, after });
      });
    }
  }
  return [
    // Those whose own rows changed are the ones that the user looks for.
    ...moved.toSorted((a, b) => Number(isEdited(b)) - Number(isEdited(a))),
    ...[...added].map((after) => ({ after })),
    ...[...gone].map((before) => ({ before })),
  ];
}

function isEdited({ before, after }: { before?: Row; after?: Row }): boolean {
  return before?.cells !== after?.cells;
}

function rowsOf({ text, entries }: Judged): Set<Row> {
  const lines = text.split('\n');
  const keyOf = ({ name, group }: Entry): string => `${group}\n${name}`;
  const namesakes = indexBy(entries, keyOf);
  return new Set(
    entries.map((entry) => ({
      ...entry,
      cells: lines[(entry.line ?? 0) - 1],
      hasNamesake: namesakes.get(keyOf(entry))!.length > 1,
    })),
  );
}

/** "Ada Ames: first round to unicorn" */
export function describeMove({ before, after }: Move): string {
  const { name, line, province, group } = (after ?? before)!;
  const who = [name || (line && `The one on line ${line}`), province, group].filter(Boolean).join(', ');
  if (!before) return `${who}: new, ${after?.verdict}`;
  return `${who}: ${after ? `${before.verdict} to ${after.verdict}` : `gone, was ${before.verdict}`}`;
}
