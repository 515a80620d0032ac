import { IGNORED, IGNORED_AS_MERGED, LEFT_OUT, SKIPPED } from '../files/result/marks';
import type { Fault } from '../diagnostics/issues';
import { InputNoticeCode, type Remark } from '../diagnostics/notices';
import { counted, grouped, quote, shorten } from '../diagnostics/phrases';
import type { Reading } from '../diagnostics/reading';
import type { Advice } from '../diagnostics/requirements';
import { say } from '../diagnostics/wording';
import type { Binding } from './binding';
import { memoized } from './collections';
import type { Column } from './column';
import { ignoredLines } from './diagnostics';
import { holdsNoNumber, isMissing } from './numbers';
import type { Row } from './rows';

const LONGEST_PROBLEM = 200;

/** Why a row cannot be judged. */
export interface Gap {
  /** The column at fault. */
  readonly column: Column;
  readonly name: string | null;
  /** Follows the row's name: "lacks wingspan". */
  readonly problem: string;
  /** Whether the row would look complete in a result file. */
  readonly isUnseen?: boolean;
}

/** Advice to read another column in place of one that most rows lack, if there is one that would serve. */
export type StandIn = (column: Column) => Advice | undefined;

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
  private keptCount = 0;
  private readonly ignored: number[] = [];
  /** The lines of rows that only go on from the one above. */
  readonly continuing: number[] = [];
  /** How many rows are incomplete through each column. */
  private readonly gapCounts = new Map<Column, number>();
  private readonly adviceFor = memoized((column: Column) =>
    2 * (this.gapCounts.get(column) ?? 0) > this.rows.length ? this.standIn?.(column) : undefined,
  );

  constructor(
    readonly binding: Binding,
    readonly skipsIncomplete = false,
    private readonly standIn?: StandIn,
    readonly rows: readonly Row[] = binding.table.rows,
    /** Absent for as long as the kept rows are simply the first ones, as in most tables. */
    private listed?: Row[],
  ) {}

  /** One for each player, participant or round, in input order. */
  get kept(): readonly Row[] {
    return this.listed ?? (this.keptCount === this.rows.length ? this.rows : this.list());
  }

  /** Returns its index among the kept rows. */
  keep(row: Row): number {
    if (this.listed || row !== this.rows[this.keptCount]) this.list().push(row);
    return this.keptCount++;
  }

  ignore({ line }: Row): void {
    this.ignored.push(line);
  }

  /** Leaves out a row whose cells in these columns are all merged with those above, or whose mark keeps it out. Says whether it did. */
  passesOver(row: Row, columns: readonly Column[]): boolean {
    const { sheet } = this.binding;
    const mark = sheet.markOf(row);
    if (mark === IGNORED_AS_MERGED || sheet.isMerged(row, columns)) return this.continuing.push(row.line) > 0;
    if (!this.skipsIncomplete || !mark.startsWith(LEFT_OUT)) return false;
    const problem = shorten(mark.slice(LEFT_OUT.length), LONGEST_PROBLEM);
    this.skipped.set(row, { column: sheet.verdictColumns[0], name: null, problem, isUnseen: true });
    return true;
  }

  /** What a result file has in place of the verdict, for a row that was not kept. */
  markOf(row: Row): string {
    const { sheet } = this.binding;
    const gap = this.skipped.get(row);
    if (gap) return (gap.isUnseen ? LEFT_OUT : SKIPPED) + gap.problem;
    const isMerged = sheet.frame.merged?.has(row) === true || sheet.markOf(row) === IGNORED_AS_MERGED;
    return isMerged ? IGNORED_AS_MERGED : IGNORED;
  }

  /** Whether a cell of numbers that cannot be read makes its row incomplete. Otherwise it is a fault. */
  isGap(cell: string): boolean {
    return isMissing(cell) || (this.skipsIncomplete && holdsNoNumber(cell));
  }

  /** Skips the row if the caller asked for that, and otherwise reports it. */
  incomplete(row: Row, gap: Gap): void {
    this.gapCounts.set(gap.column, (this.gapCounts.get(gap.column) ?? 0) + 1);
    if (this.skipsIncomplete) this.skipped.set(row, gap);
    // Issues are worded only once the table is read, so its counts are the final ones.
    else this.binding.reading.report(() => this.missingValue(row, gap));
  }

  /** Says what was left out, once every row is entered. @param ignoredAs What the ignored rows were taken for. */
  close(ignoredAs: string): void {
    const { binding } = this;
    binding.reading.inform(() => ignoredLines(this.ignored, ignoredAs));
    binding.reading.inform(() => ignoredLines(this.continuing, 'merged with the row above'));
    this.noticeSkipped(binding.reading);
    binding.reading.warn(() =>
      [...this.gapCounts].flatMap(([column, count]) => this.skippedMost(column, count)),
    );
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
    const { kept } = this;
    const shares = firsts.map((): Share => ({ kept: [], indexes: [], leftOut: [] }));
    for (let at = 0, index = 0; at < this.rows.length; at++) {
      const [row, share] = [this.rows[at], shares[groupOf[at]]];
      if (row === kept[index]) {
        share.kept.push(row);
        share.indexes.push(index++);
      } else share.leftOut.push(row);
    }
    return shares;
  }

  /** The same account of one group. */
  of({ kept, leftOut }: Share): Ledger {
    const rows = leftOut.length > 0 ? [...kept, ...leftOut].sort((a, b) => a.line - b.line) : kept;
    const part = new Ledger(this.binding, this.skipsIncomplete, this.standIn, rows, kept);
    for (const row of leftOut) {
      const gap = this.skipped.get(row);
      if (gap) part.skipped.set(row, gap);
    }
    return part;
  }

  private list(): Row[] {
    return (this.listed ??= this.rows.slice(0, this.keptCount));
  }

  private missingValue(row: Row, gap: Gap): Fault {
    const count = [...this.gapCounts.values()].reduce((sum, each) => sum + each);
    const { advice, path } = this.adviceFor(gap.column) ?? {};
    const counts = `${describe(gap)}. Values are missing in ${grouped(count)} of ${counted(this.rows.length, 'row')}`;
    const fault = { code: 'MISSING_VALUE', at: gap.column.position(row) } as const;
    const separator = this.binding.sheet.separatorAdvice(row);
    if (separator) return { ...fault, path: ['skipIncompleteRows'], text: `${describe(gap)}. ${separator}` };
    if (advice) return { ...fault, path, text: (wording) => `${counts}. ${say(advice, wording)}` };
    return {
      ...fault,
      path: ['skipIncompleteRows'],
      text: (wording) =>
        count > 1 && count === this.rows.length
          ? `${counts}, so none would be left without them: fill them in.`
          : `${counts}: fill them in, or leave those rows out${wording.using(['skipIncompleteRows'])}.`,
    };
  }

  private skippedMost(column: Column, count: number): Remark[] {
    const { advice, path } = this.adviceFor(column) ?? {};
    if (!advice) return [];
    const counts = `Skipped ${grouped(count)} of ${counted(this.rows.length, 'row')} for lack of a value.`;
    return [
      {
        code: InputNoticeCode.OTHER_COLUMN_FITS,
        column,
        path,
        text: (wording) => `${counts} ${say(advice, wording)}`,
      },
    ];
  }
}

/** What a row lacks, with what stands in its place: `points ("DNP")`. */
export function lacking(role: string, cell: string): string {
  return isMissing(cell) ? role : `${role} (${quote(cell)})`;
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
