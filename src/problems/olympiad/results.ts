import { placesByRank, placesByScore } from '../../core/olympiad/places';
import type { Spellings } from '../../core/olympiad/spellings';
import type { Column } from '../../table/column';
import type { Ledger } from '../../table/ledger';
import { nameAt } from '../../table/names';
import type { Row } from '../../table/rows';
import type { Clues } from './clues';
import type { Entries } from './entries';
import { type OlympiadBinding, type Order, valueAt } from './order';
import { PlaceColumn } from './places';
import { type Ranked, rankedRows } from './ranks';

/** The columns of an olympiad's table. */
export interface OlympiadColumns {
  readonly binding: OlympiadBinding;
  readonly province: Column;
  readonly order: Order;
  readonly names: readonly Column[];
  /** Who earns a diploma, for telling whether a doubt could change the answer. */
  readonly share: number;
  /** Found when a warning first needs them. */
  readonly findClues: () => Clues;
}

/** What was read from an olympiad's table, or from one of its groups. */
export interface Results extends OlympiadColumns {
  readonly ledger: Ledger;
  /** Those of the whole table. */
  readonly provinces: Spellings;
  /** Which of the table's participants a group has. */
  readonly indexes?: readonly number[];
  /** The score or the rank of each row that was kept. */
  readonly values: Float64Array;
}

/** Results with what the checks of one contest share. */
export interface Findings extends Results {
  readonly clues: Clues;
  /** The table's own columns of ranks, the best named first. */
  readonly rankings: readonly { readonly column: Column; readonly ranked: readonly Ranked[] }[];
}

/** The results of one group. No cell is read again. */
export function resultsOf(all: Results, ledger: Ledger, indexes: readonly number[]): Results {
  const values = new Float64Array(indexes.length);
  for (let at = 0; at < values.length; at++) values[at] = all.values[indexes[at]];
  return { ...all, ledger, indexes, values };
}

/** The participants, placed among themselves. */
export function entriesOf({ ledger, order, names, provinces, indexes, values }: Results): Entries {
  return {
    teams: provinces.teams(indexes),
    places: order.role === 'score' ? placesByScore(values) : placesByRank(values),
    scores: order.role === 'score' ? values : undefined,
    nameAt: (index) => nameAt(ledger.kept[index], names),
    lineAt: (index) => ledger.kept[index].line,
    origin: { ledger },
    writtenOut: (row, column) =>
      order.role === 'rank' && column === order.column
        ? PlaceColumn.of(ledger.binding.sheet, column).tieOf(row)
        : undefined,
  };
}

export function findingsOf(results: Results): Findings {
  const { binding, ledger, order } = results;
  const clues = results.findClues();
  if (order.role === 'rows') return { ...results, clues, rankings: [] };
  const scoreOf = order.role === 'score' ? (row: Row) => valueAt(order, row) : undefined;
  // A column that holds no rank at all is about something else.
  const rankings = (scoreOf ? clues.ranks : [order.column])
    .map((column) => ({
      column,
      ranked: rankedRows(ledger.kept, PlaceColumn.of(binding.sheet, column), scoreOf),
    }))
    .filter(({ ranked }) => ranked.length > 0);
  return { ...results, clues, rankings };
}
