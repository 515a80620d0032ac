import { SEATS } from '../../core/rps/round';
import { listed } from '../../input/phrases';
import { textIssue } from '../../input/requirements';
import { Heading } from '../table/headers';
import type { Table } from '../table/table';
import { isGesture, isWord } from './gestures';

const NOT_A_PLAYER =
  /^(?:(?:round|rd|game|match|turn|раунд|игра|партия|тур|ход|кон)(?:no|num|number|id)?|no|number|index|номер|номерраунда|winner|result|победитель|результат)$/;

/** The three columns that hold gestures, in seat order. Each step narrows only while more than three are left. */
export function findSeatColumns(table: Table): number[] {
  const cellsOf = Array.from({ length: table.width }, (): string[] => []);
  for (const { cells } of table.rows) cells.forEach((cell, column) => cell && cellsOf[column].push(cell));
  const isMostly = (column: number, test: (cell: string) => boolean): boolean =>
    2 * cellsOf[column].filter(test).length >= Math.max(1, cellsOf[column].length);

  const steps: ((column: number) => boolean)[] = [
    (column) => cellsOf[column].length > 0 || table.header(column) !== '',
    (column) => isMostly(column, isWord),
    (column) => !isCounter(cellsOf[column], table.header(column), column),
    // A column of unknown codes stays, to be reported: dropping it would hand its seat to another.
    (column) => isMostly(column, (cell) => cell.length === 1 || isGesture(cell)),
  ];
  let columns = [...cellsOf.keys()].filter((column) => !isNotAPlayer(table.header(column)));
  for (const step of steps) {
    const narrowed = columns.length > SEATS ? columns.filter(step) : columns;
    if (narrowed.length >= SEATS) columns = narrowed;
  }
  if (columns.length === SEATS) return columns;

  const found = listed(columns, (column) => table.describe(column)) || 'none';
  const [code, advice] =
    columns.length < SEATS
      ? (['MISSING_COLUMN', 'Separate cells with commas, semicolons, tabs or pipes.'] as const)
      : (['AMBIGUOUS_COLUMN', 'Delete those that are not players.'] as const);
  const problem = `the table must have three columns of gestures, got ${found}. ${advice}`;
  return table.reading.issues.fail(textIssue(code, { line: table.topLine }, problem));
}

function isNotAPlayer(header: string): boolean {
  return header === '#' || NOT_A_PLAYER.test(new Heading(header).compact);
}

/** Rising whole numbers. Where all of them are codes too, only 1, 2 in an unnamed first column will do. */
function isCounter(cells: readonly string[], header: string, column: number): boolean {
  const isRising = cells.every(
    (cell, row) => /^\d+\.?$/.test(cell) && (row === 0 || Number(cell) > Number(cells[row - 1])),
  );
  if (!isRising || !cells.every(isGesture)) return isRising;
  return column === 0 && header === '' && cells.every((cell, row) => Number(cell) === row + 1);
}
