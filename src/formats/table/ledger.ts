import { InputNoticeCode, type Remark } from '../../input/notices';
import { counted, grouped, quote } from '../../input/phrases';
import { filledCells, type Row } from './rows';
import type { Table } from './table';

const ALL_EMPTY =
  'The whole column is empty: if it holds formulas, let a spreadsheet work them out and save the file.';

/** Why a row cannot be judged. */
export interface Gap {
  /** The column at fault. */
  readonly column: number;
  readonly name: string | null;
  /** Follows the row's name: "lacks wingspan". */
  readonly problem: string;
}

/** What became of each row of a table: judged, skipped or ignored. */
export class Ledger {
  /** One for each player, participant or round, in input order. */
  readonly kept: Row[] = [];
  readonly skipped = new Map<Row, Gap>();
  private readonly ignored: number[] = [];
  private incompleteCount = 0;

  constructor(
    readonly table: Table,
    readonly skipsIncomplete = false,
  ) {}

  keep(row: Row): void {
    this.kept.push(row);
  }

  ignore({ line }: Row): void {
    this.ignored.push(line);
  }

  /** Skips the row if the caller asked for that, and otherwise reports it. */
  incomplete(row: Row, gap: Gap): void {
    const { table } = this;
    this.incompleteCount++;
    if (this.skipsIncomplete) {
      this.skipped.set(row, gap);
      return;
    }
    // Issues are worded only once the table is read, so the count is the final one.
    table.reading.issues.add(() =>
      table.reading.textIssue(
        'MISSING_VALUE',
        table.position(row, gap.column),
        (wording) =>
          `${describe(gap)}. Values are missing in ${grouped(this.incompleteCount)} of ${counted(table.rows.length, 'row')}: ` +
          `fill them in, or leave those rows out${wording.using(['skipIncompleteRows'])}.` +
          (filledCells(table.rows, gap.column).length === 0 ? ` ${ALL_EMPTY}` : ''),
        ['skipIncompleteRows'],
      ),
    );
  }

  /** Says what was left out. @param ignoredAs What the ignored rows were taken for. */
  close(ignoredAs: string): void {
    const { table } = this;
    table.noticeIgnored(this.ignored, ignoredAs);
    for (const [{ line }, gap] of this.skipped) {
      table.reading.inform(() => ({
        code: InputNoticeCode.ROW_SKIPPED,
        line,
        column: gap.column,
        path: ['skipIncompleteRows'],
        text: `Skipped line ${line}: ${describe(gap)}.`,
      }));
    }
    table.reading.warn(() => (this.kept.length === 0 ? noRows(table) : undefined));
  }
}

function describe({ name, problem }: Gap): string {
  return `${name ? quote(name) : 'the row'} ${problem}`;
}

/** Says why a table gave nothing to judge. */
export function noRows({ grid, rows, reading, topLine }: Table): Remark {
  const code = InputNoticeCode.NO_ROWS;
  if (grid.rows.length === 0) return { code, line: topLine, text: 'The table has a header and no rows.' };
  if (rows.length > 0) return { code, line: rows[0].line, text: 'Every row of the table was left out.' };
  return {
    code,
    path: reading.path('where'),
    text: (wording) =>
      `No row is left of ${grouped(grid.rows.length)}. Check the values in ${wording.argument(reading.path('where'))}.`,
  };
}
