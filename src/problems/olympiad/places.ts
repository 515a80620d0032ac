import { once } from '../../diagnostics/collections';
import type { Column } from '../../table/column';
import type { Row } from '../../table/rows';
import type { Table } from '../../table/table';

/** 3, 3., 3rd, 3=, =3, T3, 3-5 and III all mean third. */
const PLACE =
  /^(?:[=#]|t-?)?(\d{1,9}|[ivxlc]+)(?:[.,]0{0,2}|=|st|nd|rd|th| ?[-–—] ?(?:\d+|[ivxlc]+)| (?:place|место|місце))?$/i;
const ROMAN = /^C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})$/;
const ROMAN_DIGITS: Readonly<Record<string, number>> = { I: 1, V: 5, X: 10, L: 50, C: 100 };
/** Among Arabic places, such a letter is a mark of some kind. */
const LONE_LETTER = /^[vxlc]$/i;
const RANGE_END = /\d ?[-–—] ?(\d+)$/;
const TIE_MARK = /^=?$/;

/** The place that a cell gives by itself, in Arabic numerals. */
export function readArabic(cell: string): number | undefined {
  return /\p{Nd}/u.test(cell) ? readPlace(cell) : undefined;
}

/** The same in Arabic or Roman ones. */
export function readPlace(cell: string): number | undefined {
  if (/^\d{1,9}$/.test(cell)) return Number(cell);
  // Cyrillic keyboards have letters that look the same, and Unicode has numerals of its own.
  const numeral = (PLACE.exec(cell) ?? PLACE.exec(cell.replace(/[ІХⅠ-ⅿ０-９]/g, latin)))?.[1];
  if (numeral === undefined) return undefined;
  return /\d/.test(numeral) ? Number(numeral) : readRoman(numeral.toUpperCase());
}

function latin(letter: string): string {
  return letter.normalize('NFKC').replace('І', 'I').replace('Х', 'X');
}

function readRoman(numeral: string): number | undefined {
  if (!ROMAN.test(numeral)) return undefined;
  const digits = numeral.split('').map((letter) => ROMAN_DIGITS[letter]);
  return digits.reduce((sum, digit, at) => sum + (digit < digits[at + 1] ? -digit : digit), 0);
}

const known = new WeakMap<Column, PlaceColumn>();

/** Reads the places of one column. All the table's rows count, since a filter must not change what a cell means. */
export class PlaceColumn {
  private readonly ties = once(() => this.findTies());
  private hasArabic?: boolean;

  private constructor(
    private readonly rows: readonly Row[],
    private readonly column: Column,
  ) {}

  static of(table: Table, column: Column): PlaceColumn {
    const places = known.get(column) ?? new PlaceColumn(table.rows, column);
    known.set(column, places);
    return places;
  }

  at(row: Row): number | undefined {
    const simple = row.simpleNumber(this.column.index);
    if (Number.isInteger(simple) && simple > 0 && simple < 1e9) return simple;
    const source = this.isUnwritten(row) ? this.ties().get(row) : row;
    return source && this.written(source);
  }

  /** The cell above that an unwritten place stands for. */
  tieOf(row: Row): string | undefined {
    const source = this.isUnwritten(row) ? this.ties().get(row) : undefined;
    return source && this.column.cell(source);
  }

  /** Whether the cell is blank or a bare `=`, which may mean a tie with the row above. */
  isUnwritten(row: Row): boolean {
    return TIE_MARK.test(this.column.cell(row));
  }

  private written(row: Row): number | undefined {
    const { column, rows } = this;
    const cell = column.cell(row);
    if (!LONE_LETTER.test(cell)) return readPlace(cell);
    this.hasArabic ??= rows.some((each) => readArabic(column.cell(each)) !== undefined);
    return this.hasArabic ? undefined : readPlace(cell);
  }

  /**
   * The unwritten places that the next place or a range counts, as in 1, 2, blank, 4, each with the row that it is tied to.
   * Where a ranking ends, only `=` is a tie.
   */
  private findTies(): Map<Row, Row> {
    const ties = new Map<Row, Row>();
    let [source] = this.rows;
    let [place, sharing, rangeEnd] = [NaN, 0, NaN];
    let waiting: Row[] = [];
    const settle = (next: number): void => {
      const isCounted = next === place + sharing || rangeEnd === place + sharing - 1;
      for (const row of waiting)
        if (isCounted || (next <= place && this.column.cell(row) === '=')) ties.set(row, source);
      waiting = [];
      sharing = 0;
      place = next;
    };
    for (const row of this.rows) {
      const own = this.written(row);
      if (this.isUnwritten(row)) waiting.push(row);
      else if (own === undefined) continue;
      else if (own !== place) {
        settle(own);
        source = row;
        rangeEnd = Number(RANGE_END.exec(this.column.cell(row))?.[1]);
      }
      sharing++;
    }
    settle(0);
    return ties;
  }
}
