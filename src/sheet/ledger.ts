import { InputNoticeCode, type Remark } from '../input/notices';
import { counted, grouped, quote } from '../input/phrases';
import type { Reading } from '../input/reading';
import type { Binding } from './binding';
import type { Column } from './column';
import { ignoredLines } from './diagnostics';
import type { Row } from './rows';

const ALL_EMPTY =
  'The whole column is empty: if it holds formulas, let a spreadsheet work them out and save the file.';

/** Why a row cannot be judged. */
export interface Gap {
  /** The column at fault. */
  readonly column: Column;
  readonly name: string | null;
  /** Follows the row's name: "lacks wingspan". */
  readonly problem: string;
}

/** One group's share of a table. */
export interface Share {
  readonly kept: Row[];
  /** Where those stand among the rows that the table keeps. */
  readonly indexes: number[];
  /** Its rows that are skipped or ignored. */
  readonly leftOut: Row[];
}

/** What became of each row of a table, or of one of its groups: kept, skipped or ignored. */
export class Ledger {
  readonly skipped = new Map<Row, Gap>();
  private readonly ignored: number[] = [];
  private incompleteCount = 0;

  constructor(
    readonly binding: Binding,
    readonly skipsIncomplete = false,
    readonly rows: readonly Row[] = binding.table.rows,
    /** One for each player, participant or round, in input order. */
    readonly kept: Row[] = [],
  ) {}

  keep(row: Row): void {
    this.kept.push(row);
  }

  ignore({ line }: Row): void {
    this.ignored.push(line);
  }

  /** Skips the row if the caller asked for that, and otherwise reports it. */
  incomplete(row: Row, gap: Gap): void {
    const { rows } = this;
    this.incompleteCount++;
    if (this.skipsIncomplete) {
      this.skipped.set(row, gap);
      return;
    }
    // Issues are worded only once the table is read, so the count is the final one.
    this.binding.reading.report(() => ({
      code: 'MISSING_VALUE',
      at: gap.column.position(row),
      path: ['skipIncompleteRows'],
      text: (wording) =>
        `${describe(gap)}. Values are missing in ${grouped(this.incompleteCount)} of ${counted(rows.length, 'row')}: ` +
        `fill them in, or leave those rows out${wording.using(['skipIncompleteRows'])}.` +
        (gap.column.filled(rows).length === 0 ? ` ${ALL_EMPTY}` : ''),
    }));
  }

  /** Says what was left out, once every row is entered. @param ignoredAs What the ignored rows were taken for. */
  close(ignoredAs: string): void {
    const { binding } = this;
    binding.reading.inform(() => ignoredLines(this.ignored, ignoredAs));
    this.noticeSkipped(binding.reading);
    binding.reading.warn(() => (this.kept.length === 0 ? noRows(binding) : undefined));
  }

  noticeSkipped(reading: Reading): void {
    for (const [{ line }, gap] of this.skipped) {
      reading.inform(() => ({
        code: InputNoticeCode.ROW_SKIPPED,
        line,
        column: gap.column,
        path: ['skipIncompleteRows'],
        text: `Skipped line ${line}: ${describe(gap)}.`,
      }));
    }
  }

  /** Each group's share, in one pass. */
  split(): Share[] {
    const { firsts, groupOf } = this.binding.table;
    const shares = firsts.map((): Share => ({ kept: [], indexes: [], leftOut: [] }));
    for (let at = 0, index = 0; at < this.rows.length; at++) {
      const [row, share] = [this.rows[at], shares[groupOf[at]]];
      if (row === this.kept[index]) {
        share.kept.push(row);
        share.indexes.push(index++);
      } else share.leftOut.push(row);
    }
    return shares;
  }

  /** The same account of one group. */
  of({ kept, leftOut }: Share): Ledger {
    const rows = leftOut.length > 0 ? [...kept, ...leftOut].sort((a, b) => a.line - b.line) : kept;
    const part = new Ledger(this.binding, this.skipsIncomplete, rows, kept);
    for (const row of leftOut) {
      const gap = this.skipped.get(row);
      if (gap) part.skipped.set(row, gap);
    }
    return part;
  }
}

function describe({ name, problem }: Gap): string {
  return `${name ? quote(name) : 'the row'} ${problem}`;
}

/** Says why a table gave nothing to judge. */
export function noRows({ sheet, table: { rows }, reading }: Binding): Remark {
  const code = InputNoticeCode.NO_ROWS;
  if (sheet.rows.length === 0)
    return { code, line: sheet.frame.topLine, text: 'The table has a header and no rows.' };
  if (rows.length > 0) return { code, line: rows[0].line, text: 'Every row of the table was left out.' };
  const path = reading.path('where');
  return {
    code,
    path,
    text: (wording) =>
      `No row is left of ${grouped(sheet.rows.length)}. Check the values in ${wording.argument(path)}.`,
  };
}
