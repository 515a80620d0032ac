import type { View } from '../../table/view';
import type { Column } from '../../table/column';
import { isMissing } from '../../table/numbers';
import { FEET, INCHES, unitOf } from './lengths';

/** The next column, if this one holds whole feet and that one the inches that go with them. */
export function inchesBeside({ table, rows }: View, column: Column): Column | undefined {
  const next = table.after(column);
  if (!next || unitOf(next.heading) !== INCHES || (unitOf(column.heading) ?? FEET) !== FEET) return undefined;
  const isMostly = (each: Column, pattern: RegExp): boolean => {
    const cells = each.filled(rows).filter((cell) => !isMissing(cell));
    return 2 * cells.filter((cell) => pattern.test(cell)).length >= cells.length;
  };
  return isMostly(column, /^\d(?:[.,]0)?'?$/) && isMostly(next, /^(?:1[01]|0?\d)(?!\d)/) ? next : undefined;
}

/** The two cells as one length. */
export function joinLength(feet: string, inches: string): string {
  return isMissing(feet) || isMissing(inches) ? '' : `${feet.replace(/(?:[.,]0)?'?$/, '')}' ${inches}`;
}
