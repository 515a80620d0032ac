import type { Round, RpsGesture } from '../../core/rps/round';
import { InputNoticeCode } from '../../input/notices';
import { listed, quote } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import type { Requirement } from '../../input/requirements';
import { Ledger } from '../table/ledger';
import type { Origin } from '../table/origin';
import { readTable } from '../table/read-table';
import type { Row } from '../table/rows';
import type { Table } from '../table/table';
import { gestureOfCell, isWord, UNKNOWN_GESTURE } from './gestures';
import { findSeatColumns } from './seat-columns';
import { GAME_LOG, mayBeRound } from './top-row';

export interface LogOrigin extends Origin {
  /** The players' columns. */
  readonly seats: readonly number[];
}

export interface RpsLog {
  readonly rounds: readonly Round[];
  readonly origin?: LogOrigin;
}

const NO_GESTURE: Requirement = { code: 'MISSING_VALUE', required: 'given for all three players' };
const NOT_A_ROUND: Requirement = {
  code: 'MALFORMED_TABLE',
  required: 'three gestures in three cells',
  advice: 'Correct it or, if it is a title, delete it.',
};

export function readRpsTable(text: string, reading: Reading): RpsLog {
  const table = readTable(text, reading, GAME_LOG);
  const seats = findSeatColumns(table);
  describeLayout(table, seats);
  if (table.headers.length === 0) checkTitles(table, seats);

  let usesWords: boolean | undefined;
  const readCell = (row: Row, column: number): RpsGesture | undefined => {
    const cell = row.cell(column);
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

  const ledger = new Ledger(table);
  const rounds: Round[] = [];
  for (const row of table.rows) {
    if (seats.every((column) => row.cell(column) === '') && !mayBeRound(row, true)) {
      ledger.ignore(row);
      continue;
    }
    const [first, second, third] = seats.map((column) => readCell(row, column));
    ledger.keep(row);
    if (first && second && third) rounds.push({ first, second, third });
  }
  ledger.close('no player has a gesture there');
  return { rounds, origin: { ledger, seats } };
}

function describeLayout(table: Table, seats: readonly number[]): void {
  const { reading, topLine: line } = table;
  const topRow =
    table.headers.length > 0 ? 'as a header, with the names of the players' : 'as a round, not a header';
  const taken = listed(seats, (column) => table.describe(column));
  for (const text of [`Read line ${line} ${topRow}.`, `Took the gestures from ${taken}.`])
    reading.inform(() => ({ code: InputNoticeCode.COLUMN_CHOSEN, line, text }));
}

/** With no header between them, a line above the first round must not be dropped if it may be a round itself. */
function checkTitles({ grid, rows, reading, delimiter }: Table, seats: readonly number[]): void {
  const usesWords = rows.slice(0, 1).some((row) => seats.some((column) => isWord(row.cell(column))));
  for (const row of grid.titles.filter((title) => mayBeRound(title, usesWords))) {
    reading.issues.add(() =>
      reading.valueIssue({ line: row.line }, 'a round', NOT_A_ROUND, quote(row.cells.join(delimiter))),
    );
  }
}
