import { type Round, type RpsGesture, SEATS } from '../../core/rps/round';
import { foldName } from '../../diagnostics/folding';
import { InputNoticeCode } from '../../diagnostics/notices';
import { listed, quote } from '../../diagnostics/phrases';
import type { Reading } from '../../diagnostics/reading';
import { type Requirement, valueFault } from '../../diagnostics/requirements';
import { Binding, MOST_COMPARED } from '../../table/binding';
import { memoized } from '../../table/collections';
import { type Column, listColumns } from '../../table/column';
import { Ledger } from '../../table/ledger';
import type { Origin } from '../../table/origin';
import type { Row } from '../../table/rows';
import { openTable, type RowOptions } from '../../table/table';
import { warnOfGroups } from '../several-contests';
import { gestureOfCell, isGesture, isWord, UNKNOWN_GESTURE } from './gestures';
import { findSeatColumns, namesOutcome } from './seat-columns';
import { GAME_LOG, isHeader, mayBeRound } from './top-row';

/** As the API names a round's gestures. */
const SEAT_ROLES = ['first', 'second', 'third'];
const GAME_NAME = /^(?:rock,paper,scissors|камень,ножницы,бумага)$/i;

export interface LogOrigin extends Origin {
  /** The players' columns. */
  readonly seats: readonly Column[];
  /** The first of the columns that may say which match or round a row is. */
  readonly others: readonly Column[];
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

/** Reads and checks every row that passes the filters. */
export function readRpsTable(text: string, reading: Reading, options: RowOptions): Required<RpsLog> {
  const binding = new Binding(openTable(text, GAME_LOG, options, reading), reading);
  const seats = findSeatColumns(binding);
  seats.forEach((column, seat) => {
    binding.assign(SEAT_ROLES[seat], column);
  });
  describeLayout(binding, seats);
  if (binding.sheet.hasHeader) refuseRoundsAbove(binding, seats);
  else checkTitles(binding, seats);
  refuseOtherPlayers(binding, seats);

  const ledger = new Ledger(binding);
  const rounds = readRounds(ledger, seats);
  ledger.close('no player has a gesture there');
  warnOfGroups(ledger);
  const others = binding.free.filter((column) => !namesOutcome(column)).slice(0, MOST_COMPARED);
  return { rounds, origin: { ledger, seats, others } };
}

/** The log of one group. No cell is read again. */
export function logOf(
  { rounds, origin }: Required<RpsLog>,
  ledger: Ledger,
  indexes: readonly number[],
): RpsLog {
  return { rounds: indexes.map((index) => rounds[index]), origin: { ...origin, ledger } };
}

function readRounds(ledger: Ledger, seats: readonly Column[]): Round[] {
  const { binding } = ledger;
  const read = memoized((cell: string) => ({ gesture: gestureOfCell(cell), isInWords: isWord(cell) }));
  let usesWords: boolean | undefined;
  const readCell = (row: Row, column: Column): RpsGesture | undefined => {
    const cell = column.cell(row);
    const { gesture, isInWords } = read(cell);
    if (!gesture) {
      binding.report(row, column, 'a gesture', cell ? UNKNOWN_GESTURE : NO_GESTURE);
    } else if (isInWords !== (usesWords ??= isInWords)) {
      const required = `${usesWords ? 'a word' : 'a code'}, like the first one`;
      const advice = 'Codes differ from log to log, so write every gesture the same way.';
      binding.report(row, column, 'a gesture', { code: 'MIXED_GESTURES', required, advice });
    }
    return gesture;
  };

  const rounds: Round[] = [];
  for (const row of ledger.rows) {
    if (ledger.passesOver(row, seats)) continue;
    if (seats.every((column) => column.cell(row) === '') && !mayBeRound(row, true)) {
      ledger.ignore(row);
      continue;
    }
    const [first, second, third] = seats.map((column) => readCell(row, column));
    ledger.keep(row);
    if (first && second && third) rounds.push({ first, second, third });
  }
  return rounds;
}

function describeLayout({ sheet, reading }: Binding, seats: readonly Column[]): void {
  const line = sheet.frame.topLine;
  const topRow = sheet.hasHeader ? 'as a header, with the names of the players' : 'as a round, not a header';
  for (const text of [`Read line ${line} ${topRow}.`, `Took the gestures from ${listColumns(seats)}.`])
    reading.inform(() => ({ code: InputNoticeCode.COLUMN_CHOSEN, line, text }));
}

function refuseRoundsAbove({ sheet: { frame, rows }, reading }: Binding, seats: readonly Column[]): void {
  const text = `this is a round, but it stands above the header on line ${frame.topLine}. Move it below, or delete it.`;
  const cellsOf = (row: Row): string[] => seats.map((column) => column.cell(row));
  for (const title of frame.titles) {
    const filled = title.cells.filter(Boolean);
    const cells = filled.length === SEATS ? filled : cellsOf(title);
    // The game's name is a title, unless the rounds are written in the same way.
    const isName =
      GAME_NAME.test(cells.join()) && !rows.some((row) => cellsOf(row).some((cell) => cells.includes(cell)));
    if (cells.every(isGesture) && !isName)
      reading.report(() => ({ code: 'MALFORMED_TABLE', at: { line: title.line }, text }));
  }
}

/** With no header between them, a line above the first round must not be dropped if it may be a round itself. */
function checkTitles({ sheet: { frame, rows }, reading }: Binding, seats: readonly Column[]): void {
  const usesWords = rows.slice(0, 1).some((row) => seats.some((column) => isWord(column.cell(row))));
  for (const { line, cells } of frame.titles.filter((title) => mayBeRound(title, usesWords)))
    reading.report(() => valueFault({ line }, 'a round', NOT_A_ROUND, quote(cells.join(frame.delimiter))));
}

/** The rounds under a later header are other people's. It counts even where a filter drops it and keeps those. */
function refuseOtherPlayers({ sheet: { rows }, table, reading }: Binding, seats: readonly Column[]): void {
  const cellsOf = (row: Row): string[] => seats.map((column) => column.cell(row));
  const readers = seats.map((column) => column.reader(isGesture));
  const isRound = (row: Row): boolean => readers.every((holdsGesture) => holdsGesture(row));
  const lastLine = table.rows.at(-1)?.line ?? 0;
  const header = rows.find((row, index) => {
    const next = rows.at(index + 1);
    if (row.line > lastLine || isRound(row) || !next || !isRound(next)) return false;
    const names = cellsOf(row).filter((cell) => /\p{L}/u.test(cell));
    const areOthers = names.some((name, seat) => foldName(name) !== foldName(seats[seat].header));
    return new Set(names).size === SEATS && areOthers && isHeader(names, [next]);
  });
  if (!header) return;
  const text =
    `this looks like a header with other players' names, ${listed(cellsOf(header), quote)}. ` +
    'A log has the same three players in the same seats throughout: give their rounds a table of their own.';
  reading.fail({ code: 'MALFORMED_TABLE', at: { line: header.line }, text });
}
