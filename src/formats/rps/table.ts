import { type Round, type RpsGesture, SEATS } from '../../core/rps/round';
import { InputNoticeCode } from '../../input/notices';
import { listed } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import type { Requirement } from '../../input/requirements';
import { cellAt, type Row } from '../table/rows';
import { Table, type TableKind } from '../table/table';
import { gestureOfCell, isGesture, isWord, UNKNOWN_GESTURE } from './gestures';
import { findSeatColumns } from './seat-columns';

export interface RpsLog {
  readonly rounds: readonly Round[];
  /** The seats' headers; blank or absent where there are none. */
  readonly names: readonly string[];
}

/** Three names and then a round. Whatever stands above those is a title, however many cells it has. */
function startsWithHeader(rows: readonly Row[]): boolean {
  if (rows.length < 2) return false;
  const [{ cells: names }, { cells: round }] = rows;
  const words = new Set(names.filter((cell) => /\p{L}{2}/u.test(cell)));
  return words.size >= SEATS && !names.some(isGesture) && round.filter(isGesture).length >= SEATS;
}

const RPS_TABLE: TableKind = {
  scoreTopRow: (cells, below) => {
    const filled = cells.filter(Boolean);
    const couldBeTop = filled.length >= SEATS || filled.filter(isGesture).length > 1 || filled.every(isWord);
    return Number(couldBeTop && !startsWithHeader(below));
  },
  // A row of numbers, or of one word thrice, is a round in some other code and not three names.
  isHeader: (cells) => {
    const filled = cells.filter(Boolean);
    return !filled.some(isGesture) && filled.some((cell) => /\D/.test(cell)) && new Set(filled).size > 1;
  },
};

const NO_GESTURE: Requirement = { code: 'MISSING_VALUE', required: 'given for all three players' };

export function readRpsTable(text: string, reading: Reading): RpsLog {
  const table = new Table(text, reading, RPS_TABLE);
  const seats = findSeatColumns(table);
  const topRow = table.headers.length > 0 ? 'as a header: it holds no gesture' : 'as a round, not a header';
  reading.notice(InputNoticeCode.COLUMN_CHOSEN, table.topLine, `Read line ${table.topLine} ${topRow}.`);
  const taken = listed(seats, (column) => table.describe(column));
  reading.notice(InputNoticeCode.COLUMN_CHOSEN, table.topLine, `Took the gestures from ${taken}.`);

  let usesWords: boolean | undefined;
  const readCell = (row: Row, column: number): RpsGesture | undefined => {
    const cell = cellAt(row, column);
    const gesture = gestureOfCell(cell);
    if (!gesture) {
      table.report(row, column, 'a gesture', cell ? UNKNOWN_GESTURE : NO_GESTURE);
    } else if (isWord(cell) !== (usesWords ??= isWord(cell))) {
      const required = `${usesWords ? 'a word' : 'a code'}, like the first one`;
      const advice = 'Codes differ from log to log, so write every gesture the same way.';
      table.report(row, column, 'a gesture', { code: 'MIXED_GESTURES', required, advice });
    }
    return gesture;
  };

  const rounds: Round[] = [];
  for (const row of table.rows) {
    const [first, second, third] = seats.map((column) => readCell(row, column));
    if (first && second && third) rounds.push({ first, second, third });
  }
  return { rounds, names: seats.map((column) => table.header(column)) };
}
