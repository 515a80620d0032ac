import { type Round, type RpsGesture, SEATS } from '../../core/rps/round';
import { foldName } from '../../diagnostics/folding';
import { listed, quote } from '../../diagnostics/phrases';
import type { Reading } from '../../diagnostics/reading';
import { type Requirement, valueFault } from '../../diagnostics/requirements';
import { View, MOST_COMPARED } from '../../table/view';
import { memoized } from '../../diagnostics/collections';
import { type Column, listColumns } from '../../table/column';
import { Ledger } from '../../table/ledger';
import type { Row } from '../../table/rows';
import type { Table } from '../../table/table';
import { checkFilters } from '../../table/filter-checks';
import { checkGroups } from '../several-contests';
import { gestureOfCell, isGesture, isWord, UNKNOWN_GESTURE } from './gestures';
import type { LogTable } from './log';
import { defaultNames } from './names';
import type { RpsOptions } from './options';
import { findSeatColumns, namesOutcome } from './seat-columns';
import { severalMatches } from './several-matches';
import { isHeader, mayBeRound } from './top-row';

/** As the API names a round's gestures. */
const SEAT_ROLES = ['first', 'second', 'third'];
const GAME_NAME = /^(?:rock,paper,scissors|камень,ножницы,бумага)$/i;

const NO_GESTURE: Requirement = { code: 'MISSING_VALUE', required: 'given for all three players' };
const NOT_A_ROUND: Requirement = {
  code: 'MALFORMED_TABLE',
  required: 'three gestures in three cells',
  advice: 'Correct it or, if it is a title, delete it.',
};

/** Reads and checks every row that passes the filters. */
export function readRpsTable(table: Table, reading: Reading<RpsOptions>): LogTable {
  const view = new View(table, reading, reading.request);
  checkFilters(view);
  const seats = findSeatColumns(view);
  seats.forEach((column, seat) => {
    view.assign(SEAT_ROLES[seat], column);
  });
  describeLayout(view, seats);
  if (table.hasHeader) refuseRoundsAbove(view, seats);
  else checkTitles(view, seats);
  refuseOtherPlayers(view, seats);

  const ledger = new Ledger(view);
  const rounds = readRounds(ledger, seats);
  ledger.close('no player has a gesture there');
  checkGroups(ledger);
  const others = view.free.filter((column) => !namesOutcome(column)).slice(0, MOST_COMPARED);
  for (const match of ledger.contests()) match.reading.ask(() => severalMatches(match, seats, others));
  const log = { rounds, ledger, seats };
  if (!reading.request.names) reading.warn(() => defaultNames(log));
  return log;
}

function readRounds(ledger: Ledger, seats: readonly Column[]): Round[] {
  const { view } = ledger;
  const read = memoized((cell: string) => ({ gesture: gestureOfCell(cell), isInWords: isWord(cell) }));
  let usesWords: boolean | undefined;
  const readCell = (row: Row, column: Column): RpsGesture | undefined => {
    const cell = column.cell(row);
    const { gesture, isInWords } = read(cell);
    if (!gesture) {
      view.report(row, column, 'a gesture', cell ? UNKNOWN_GESTURE : NO_GESTURE);
    } else if (isInWords !== (usesWords ??= isInWords)) {
      const required = `${usesWords ? 'a word' : 'a code'}, like the first one`;
      const advice = 'Codes differ from log to log, so write every gesture the same way.';
      view.report(row, column, 'a gesture', { code: 'MIXED_GESTURES', required, advice });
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

function describeLayout({ table, reading }: View, seats: readonly Column[]): void {
  const line = table.topLine;
  const topRow = table.hasHeader ? 'as a header, with the names of the players' : 'as a round, not a header';
  for (const text of [`Read line ${line} ${topRow}.`, `Took the gestures from ${listColumns(seats)}.`])
    reading.inform(() => ({ code: 'COLUMN_CHOSEN', at: { line }, text }));
}

function refuseRoundsAbove(
  { table: { titles, topLine, rows }, reading }: View,
  seats: readonly Column[],
): void {
  const text = `this is a round, but it stands above the header on line ${topLine}. Move it below, or delete it.`;
  const cellsOf = (row: Row): string[] => seats.map((column) => column.cell(row));
  for (const title of titles) {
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
function checkTitles({ table: { titles, delimiter, rows }, reading }: View, seats: readonly Column[]): void {
  const usesWords = rows.slice(0, 1).some((row) => seats.some((column) => isWord(column.cell(row))));
  for (const { line, cells } of titles.filter((title) => mayBeRound(title, usesWords)))
    reading.report(() => valueFault({ line }, 'a round', NOT_A_ROUND, quote(cells.join(delimiter))));
}

/** The rounds under a later header are other people's. It counts even where a filter drops it and keeps those. */
function refuseOtherPlayers(
  { table: { rows }, rows: passing, reading }: View,
  seats: readonly Column[],
): void {
  const cellsOf = (row: Row): string[] => seats.map((column) => column.cell(row));
  const readers = seats.map((column) => column.reader(isGesture));
  const isRound = (row: Row): boolean => readers.every((holdsGesture) => holdsGesture(row));
  const lastLine = passing.at(-1)?.line ?? 0;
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
