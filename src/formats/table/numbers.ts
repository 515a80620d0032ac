import type { Requirement } from '../../input/requirements';
import { cellAt } from './rows';
import type { Table } from './table';

const MISSING = /^(?:|na|n\/a|#n\/a|nan|null|none|н\/д|[-–—]+)$/i;
/** The true minus sign, and the full-width digits and marks of East Asian keyboards. */
const TYPESET = /[−\uff0b-\uff19]/g;
const PLAIN = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** `1,200` and `1.200`: a fraction to some, a thousand to others. */
const TWO_WAYS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([\s,.'’])\d{3}(?:\2\d{3}){0,5})(?:(?!\2)[.,](\d+))?$/;

const NOT_A_NUMBER: Requirement = { code: 'UNREADABLE_VALUE', required: 'a number' };
const AMBIGUOUS: Requirement = {
  code: 'AMBIGUOUS_VALUE',
  required: 'a number that reads one way',
  advice: 'Its mark may be a decimal or a thousands separator: drop the separator, or add a fourth decimal.',
};

/** Whether a cell says that there is no value. */
export function isMissing(cell: string): boolean {
  return MISSING.test(cell);
}

/** Reads the numbers of one column, whose other cells can show what a comma or a point means in it. */
export class NumberColumn {
  private decimalMarks?: ReadonlySet<string>;

  /** @param isSmall Whether the values stay under a thousand, so that a point can only be decimal. */
  constructor(
    private readonly table: Table,
    private readonly column: number,
    private readonly isSmall: boolean,
  ) {}

  read(cell: string): number | Requirement {
    const text = cell.replace(TYPESET, (character) =>
      character === '−' ? '-' : character.normalize('NFKC'),
    );
    const twoWays = TWO_WAYS.exec(text);
    if (twoWays && !this.isDecimal(twoWays[1])) return AMBIGUOUS;
    if (PLAIN.test(text)) {
      const value = Number(text.replace(',', '.'));
      return Number.isFinite(value) ? value : NOT_A_NUMBER;
    }
    const grouped = GROUPED.exec(text);
    return grouped ? Number(`${grouped[1].replaceAll(grouped[2], '')}.${grouped.at(3) ?? 0}`) : NOT_A_NUMBER;
  }

  private isDecimal(mark: string): boolean {
    const { delimiter } = this.table;
    if (mark === delimiter) return false;
    if (this.isSmall) return true;
    const seen = (this.decimalMarks ??= this.findDecimalMarks());
    // With nothing to go by, semicolons mean a locale with decimal commas, and the rest one with points.
    return seen.size === 0 ? mark === (delimiter === ';' ? ',' : '.') : seen.size === 1 && seen.has(mark);
  }

  private findDecimalMarks(): Set<string> {
    const marks = new Set<string>();
    for (const row of this.table.rows) {
      const cell = cellAt(row, this.column);
      const isDecimal = PLAIN.test(cell) ? !TWO_WAYS.test(cell) : GROUPED.exec(cell)?.at(3) !== undefined;
      const mark = isDecimal && /([.,])[^.,]*$/.exec(cell);
      if (mark) marks.add(mark[1]);
    }
    return marks;
  }
}
