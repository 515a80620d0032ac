import { isAccepted, type MetricSpec } from '../../core/draft/rubric';
import type { Requirement } from '../../diagnostics/requirements';
import { isMissing, type NumberColumn } from '../../table/numbers';
import type { Row } from '../../table/rows';
import { CENTIMETRES, LengthColumn, type Unit } from './lengths';
import { outOfRange } from './prospect';
import type { Source } from './source';
import { joinLength } from './split-length';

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

  /**
   * @param isTotal Whether its values are to be divided by games.
   * @param ifTooHigh Advice for a statistic that no average could reach.
   */
  constructor(
    readonly source: Source,
    readonly spec: MetricSpec,
    readonly isTotal = false,
    private readonly ifTooHigh: Partial<Requirement> = {},
  ) {
    this.role = spec.metric.toLowerCase();
    this.numbers = source.view.numbers(source.column, isTotal ? 'whole' : 'small');
    if (spec.isSize) this.lengths = new LengthColumn(source.column.heading, this.numbers);
  }

  /** The row's value, or why it cannot be read. Undefined where it has none. */
  read(row: Row, games = 1): number | Requirement | undefined {
    const value = this.parse(row);
    return typeof value === 'number' && !this.lengths ? this.average(value, games) : value;
  }

  /** The row's number as it is written, with a length in centimetres. */
  peek(row: Row): number | undefined {
    const value = this.parse(row);
    return typeof value === 'number' ? value : undefined;
  }

  noticeConversions(): void {
    if (this.converted.size === 0) return;
    const { view, column } = this.source;
    const [line] = this.converted.values();
    const units = [...this.converted.keys()].map(({ name }) => name).join(', and from ');
    const text = `Converted ${this.role} in ${column.label} to centimetres from ${units}.`;
    view.reading.inform(() => ({
      code: 'UNIT_CONVERTED',
      at: { line, column: column.index + 1 },
      text,
    }));
  }

  private parse(row: Row): number | Requirement | undefined {
    const { column, inches } = this.source;
    const cell = inches ? joinLength(column.cell(row), inches.cell(row)) : column.cell(row);
    const known = this.remembered.get(cell);
    if (known !== undefined || isMissing(cell)) return known;
    const value = this.lengths ? this.readLength(this.lengths, cell, row.line) : this.numbers.read(cell);
    if (typeof value === 'number' && this.remembered.size < MOST_REMEMBERED) this.remembered.set(cell, value);
    return value;
  }

  /** @param games NaN where the row has no count of them, which is reported apart. */
  private average(amount: number, games: number): number | Requirement {
    const value = this.isTotal ? amount / games : amount;
    if (isAccepted(this.spec, value) || Number.isNaN(value)) return value;
    const range = outOfRange(this.spec, value);
    if (value < 0) return range;
    if (!this.isTotal) return { ...range, ...this.ifTooHigh };
    const advice = `Divided by the games played, ${games}, that is ${Number(value.toFixed(1))}.`;
    return { ...range, required: `${range.required} a game`, advice };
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
