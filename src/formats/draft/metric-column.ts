import { isAccepted, type MetricSpec } from '../../core/draft/rubric';
import { InputNoticeCode } from '../../input/notices';
import type { Requirement } from '../../input/requirements';
import { isMissing, NumberColumn } from '../table/numbers';
import { cellAt, type Row } from '../table/rows';
import type { Table } from '../table/table';
import { CENTIMETRES, LengthColumn, type Unit } from './lengths';
import { outOfRange } from './prospect';

const MOST_REMEMBERED = 10_000;

/** One metric's column of a draft table. */
export class MetricColumn {
  readonly role: string;
  private readonly numbers: NumberColumn;
  private readonly lengths?: LengthColumn;
  /** Each unit that was converted, with the first line that has it. */
  private readonly converted = new Map<Unit, number>();
  /** Measurements repeat, so even a long column has few distinct cells to read. */
  private readonly remembered = new Map<string, number>();

  constructor(
    private readonly table: Table,
    readonly column: number,
    private readonly spec: MetricSpec,
  ) {
    this.role = spec.metric.toLowerCase();
    this.numbers = new NumberColumn(table, column, true);
    if (spec.isSize) this.lengths = new LengthColumn(table.header(column), this.numbers);
  }

  /** The row's value; undefined where it has none. A bad value is reported, and NaN stands in for it. */
  read(row: Row): number | undefined {
    const cell = cellAt(row, this.column);
    const known = this.remembered.get(cell);
    if (known !== undefined || isMissing(cell)) return known;

    const value = this.lengths ? this.readLength(this.lengths, cell, row.line) : this.readAverage(cell);
    if (typeof value !== 'number') {
      this.table.report(row, this.column, this.role, value);
      return NaN;
    }
    if (this.remembered.size < MOST_REMEMBERED) this.remembered.set(cell, value);
    return value;
  }

  noticeConversions(): void {
    if (this.converted.size === 0) return;
    const [firstLine] = this.converted.values();
    const units = [...this.converted.keys()].map(({ name }) => name).join(', and from ');
    const message = `Converted ${this.role} in ${this.table.describe(this.column)} to centimetres from ${units}.`;
    this.table.reading.notice(InputNoticeCode.UNIT_CONVERTED, firstLine, message);
  }

  private readAverage(cell: string): number | Requirement {
    const value = this.numbers.read(cell);
    return typeof value !== 'number' || isAccepted(this.spec, value) ? value : outOfRange(this.spec, value);
  }

  private readLength(lengths: LengthColumn, cell: string, line: number): number | Requirement {
    const length = lengths.read(cell);
    if ('code' in length) return length;
    const { cm, unit } = length;
    if (!isAccepted(this.spec, cm)) {
      const { code, required } = outOfRange(this.spec, cm);
      const advice = `Read as ${unit.name}, that is ${cm} cm. If the unit is another, write it in the cell or the header.`;
      return { code, required: `${required} cm`, advice };
    }
    if (unit !== CENTIMETRES && !this.converted.has(unit)) this.converted.set(unit, line);
    return cm;
  }
}
