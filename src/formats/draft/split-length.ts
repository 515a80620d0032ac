import { isMissing } from '../table/numbers';
import { filledCells } from '../table/rows';
import type { Table } from '../table/table';
import { FEET, INCHES, unitOf } from './lengths';

/** Whether a column holds whole feet, and the next one the inches that go with them. */
export function hasInchesBeside(table: Table, column: number): boolean {
  const [own, next] = [table.headings[column], table.headings.at(column + 1)];
  if (!next || unitOf(next) !== INCHES || (unitOf(own) ?? FEET) !== FEET) return false;
  const isMostly = (each: number, pattern: RegExp): boolean => {
    const cells = filledCells(table.rows, each).filter((cell) => !isMissing(cell));
    return 2 * cells.filter((cell) => pattern.test(cell)).length >= cells.length;
  };
  return isMostly(column, /^\d(?:[.,]0)?'?$/) && isMostly(column + 1, /^(?:1[01]|0?\d)(?!\d)/);
}

/** The two cells as one length. */
export function joinLength(feet: string, inches: string): string {
  return isMissing(feet) || isMissing(inches) ? '' : `${feet.replace(/(?:[.,]0)?'?$/, '')}' ${inches}`;
}
