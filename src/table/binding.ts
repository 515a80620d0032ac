import { UNCALCULATED } from '../files/marks';
import type { ColumnOutline, IssueCode } from '../diagnostics/issues';
import { InputNoticeCode, type Remark } from '../diagnostics/notices';
import { quote, shorten } from '../diagnostics/phrases';
import type { Reading } from '../diagnostics/reading';
import { type Requirement, valueFault } from '../diagnostics/requirements';
import { capitalised, type Path, say, type Sentence } from '../diagnostics/wording';
import { memoized } from './collections';
import { type Column, listColumns } from './column';
import { LIKE_DATA } from './headers';
import { candidatesOf } from './named-column';
import { NumberColumn, type NumberKind } from './numbers';
import { type ColumnChoices, Fit, POSITION, type Role } from './role';
import type { Row } from './rows';
import type { Sheet } from './sheet';
import { NOT_CALCULATED } from './spoilt-cells';
import type { Table } from './table';

/** Comparing columns by their values reads each in full, so no more than this many ever are. */
export const MOST_COMPARED = 16;
/** Nor are more than this many searched for a kind of value, or listed with an error. */
export const MOST_CONSIDERED = 100;

/** Columns to pick from, the likeliest first. It has an example only if following that is safe. */
export interface Suggestion {
  readonly options: readonly Column[];
  readonly example?: Column;
  /** Another way out. */
  readonly otherwise?: Sentence;
}

/** What a problem knows about a role, for when the headers do not settle it. */
export interface Hints {
  /** The only columns to consider. */
  readonly among?: readonly Column[];
  /** Narrows columns whose headers fit equally well. */
  readonly prefer?: (columns: readonly Column[]) => readonly Column[];
  /** For those that are left. By default, any of them is a fair choice. */
  readonly suggest?: (columns: readonly Column[]) => Suggestion;
  /** What to do if the table has no such column. */
  readonly ifAbsent?: Sentence;
}

/**
 * What a table's columns mean, settled once for all of its groups: each role's column, and each column's decimal mark.
 * A notice says which column was taken, and what cannot be settled becomes an issue.
 */
export class Binding<Name extends string = string> {
  readonly sheet: Sheet;
  /** Undefined where the caller's choice was refused. */
  private readonly chosen = new Map<Name, Column | undefined>();
  private readonly roles = new Map<Column, Name>();
  /** The columns whose headers name a role at all, since a table may have thousands that do not. */
  private readonly named = memoized((role: Role) =>
    this.sheet.ownColumns.filter((column) => role.fit(column) !== Fit.NONE),
  );
  private readonly numberColumns = memoized((column: Column) =>
    memoized(
      (kind: NumberKind) => new NumberColumn(column, kind, this.table.rows, this.sheet.frame.delimiter),
    ),
  );
  private isSettled = true;

  /** @param alternatives Roles of which the caller may choose only one. */
  constructor(
    readonly table: Table,
    readonly reading: Reading,
    names: readonly Name[] = [],
    choices?: ColumnChoices<Name> | null,
    private readonly alternatives: readonly Name[] = [],
  ) {
    this.sheet = table.sheet;
    reading.issues.addTable(() => this.outline());
    // The caller's choices come first, so that recognition never takes one of their columns.
    for (const name of names) {
      const choice = choices?.[name];
      if (choice != null) this.chosen.set(name, this.takeChoice(name, choice.trim()));
    }
  }

  /** The sheet's own columns that have no role. */
  get free(): Column[] {
    return this.sheet.ownColumns.filter((column) => !this.roles.has(column));
  }

  /** The columns that the caller chose. */
  get choices(): Map<Name, Column> {
    return new Map([...this.chosen].flatMap(([name, column]) => (column ? [[name, column]] : [])));
  }

  roleOf(column: Column | undefined): Name | undefined {
    return column && this.roles.get(column);
  }

  isChosen(name: Name): boolean {
    return this.chosen.has(name);
  }

  /** The column that the caller chose for a role. */
  choice(name: Name): Column | undefined {
    return this.chosen.get(name);
  }

  /** The argument that chooses a role's column. */
  path(name: Name): Path {
    return this.reading.path('columns', name);
  }

  /** A column's numbers. All the table's rows together show its decimal mark. */
  numbers(column: Column, kind: NumberKind): NumberColumn {
    return this.numberColumns(column)(kind);
  }

  /** The free columns whose headers name the role at least this well. */
  fitting(role: Role, least: Fit): Column[] {
    return this.named(role).filter((column) => !this.roles.has(column) && role.fit(column) >= least);
  }

  /** The free columns whose headers name the role best. */
  candidates(role: Role, among?: readonly Column[]): Column[] {
    const fitting = this.fitting(role, Fit.DOUBTFUL).filter((column) => among?.includes(column) ?? true);
    return best(fitting, (column) => role.fit(column));
  }

  /** Whether the caller chose a column for the role, or a header names it. */
  has(role: Role<Name>): boolean {
    return this.chosen.has(role.name) || this.candidates(role).length > 0;
  }

  /** The role's one column. Undefined once an issue says why there is none; `confirm` then ends the reading. */
  require(role: Role<Name>, { among, prefer, suggest, ifAbsent }: Hints = {}): Column | undefined {
    const { name } = role;
    if (this.chosen.has(name)) return this.chosen.get(name);
    let found: readonly Column[] = this.candidates(role, among);
    if (found.length === 0) {
      const problem = `no column is recognised as ${name}; ${this.sheet.listHeaders()}`;
      this.refuse('MISSING_COLUMN', name, problem, { options: this.sheet.ownColumns, otherwise: ifAbsent });
      return undefined;
    }
    // Under one upper cell such as `Score`, the column `Total` comes before its parts.
    const namedBelow: Hints['prefer'] = (columns) => best(columns, ({ heading }) => role.match(heading.own));
    for (const narrow of [namedBelow, prefer]) {
      const narrowed = found.length > 1 && found.length <= MOST_COMPARED ? narrow?.(found) : undefined;
      if (narrowed?.length) found = narrowed;
    }
    const [column] = found;
    if (found.length > 1) {
      this.refuseRivals(
        name,
        found,
        suggest?.(found.slice(0, MOST_CONSIDERED)) ?? { options: found, example: column },
      );
      return undefined;
    }
    this.take(name, column);
    this.reading.warn(() => this.doubtfulPart(role, column));
    return column;
  }

  /** Gives a role to free columns, which hold its value together, and says so. */
  take(name: Name, ...columns: Column[]): void {
    for (const column of columns) this.assign(name, column);
    const text = `Took ${name} from ${listColumns(columns)}.`;
    this.reading.inform(() => this.remark(InputNoticeCode.COLUMN_CHOSEN, columns[0], name, text));
  }

  /** The same with no notice. */
  assign(name: Name, column: Column): void {
    this.roles.set(column, name);
  }

  /** Ends the reading if any role is unsettled. Otherwise gives back what was found, which is then all there. */
  confirm<Found extends readonly unknown[]>(
    ...found: Found
  ): { [At in keyof Found]: NonNullable<Found[At]> } {
    if (!this.isSettled || found.includes(undefined)) throw this.reading.issues.toError();
    return found as { [At in keyof Found]: NonNullable<Found[At]> };
  }

  /** Records that the caller must pick a role's column. */
  refuse(code: IssueCode, name: Name, problem: string, { options, example, otherwise }: Suggestion): void {
    if (this.isSettled && code === 'MISSING_COLUMN' && this.sheet.seemsHeadless) {
      const text =
        'the header row seems to be missing, since this line looks like data. Add a row of headers above it.';
      this.reading.reportCause({ code, at: { line: this.sheet.frame.topLine }, text });
    }
    this.isSettled = false;
    const choose = this.choosing(name, example);
    const text: Sentence = (wording) =>
      `${problem}. ${capitalised(say(choose, wording))}.${otherwise ? ` ${say(otherwise, wording)}` : ''}`;
    const at = { line: this.sheet.frame.topLine };
    this.reading.report(() => ({ code, at, text, path: this.path(name), candidates: candidatesOf(options) }));
  }

  /** Records what is wrong with a cell; the reading goes on. */
  report(row: Row, column: Column, subject: string, requirement: Requirement): void {
    this.reading.report(() => {
      const cell = column.cell(row);
      const advice = this.sheet.separatorAdvice(row);
      const unmet = cell === UNCALCULATED ? NOT_CALCULATED : { ...requirement, ...(advice && { advice }) };
      return valueFault(column.position(row), subject, unmet, cell ? quote(cell) : 'an empty cell');
    });
  }

  /** A remark about a column, which the choice of this role's column would settle. */
  remark(code: InputNoticeCode, column: Column | undefined, name: Name, text: Sentence): Remark {
    return { code, line: this.sheet.frame.topLine, column, path: this.path(name), text };
  }

  /** The same, where the text leads up to the instruction to make that choice. */
  advise(code: InputNoticeCode, column: Column, name: Name, leadIn: string, example?: Column): Remark {
    return this.remark(
      code,
      column,
      name,
      (wording) => `${leadIn} ${say(this.choosing(name, example), wording)}.`,
    );
  }

  /** The instruction to choose a role's column, in place of any choice that it would clash with. */
  choosing(name: Name, example?: Column): Sentence {
    const clash = (this.alternatives.includes(name) ? this.alternatives : [name]).find((each) =>
      this.chosen.get(each),
    );
    return (wording) =>
      (clash ? `drop your choice of ${wording.argument(this.path(clash))}, and ` : '') +
      wording.chooseColumn(this.path(name), example && this.sheet.reference(example));
  }

  private takeChoice(name: Name, choice: string): Column | undefined {
    const { sheet } = this;
    const found = sheet.find(choice);
    if (found.length === 0) {
      const problem = `there is no column ${quote(choice)} for ${name}; ${sheet.listHeaders()}`;
      this.refuse('MISSING_COLUMN', name, problem, { options: sheet.ownColumns });
      return undefined;
    }
    const [column] = found;
    if (POSITION.test(choice) && LIKE_DATA.test(column.header)) {
      const text =
        `a table must start with a header row, got ${quote(column.header)} as the header of ${name}. ` +
        'Add a header row; or, if that is the header, choose the column by it.';
      this.reading.fail({
        code: 'MALFORMED_TABLE',
        at: { line: sheet.frame.topLine, column: column.index + 1 },
        text,
      });
    }

    const holder = this.roles.get(column);
    if (found.length > 1) {
      this.refuseRivals(name, found, { options: found });
    } else if (holder) {
      const problem = `${column.label} must have one role, got ${holder} and ${name}`;
      this.refuse('CONFLICTING_ARGUMENTS', name, problem, { options: sheet.ownColumns });
    } else {
      this.take(name, column);
      return column;
    }
    return undefined;
  }

  private refuseRivals(name: Name, rivals: readonly Column[], suggestion: Suggestion): void {
    this.refuse(
      'AMBIGUOUS_COLUMN',
      name,
      `${name} must have one column, got ${listColumns(rivals, suggestion.options)}`,
      suggestion,
    );
  }

  private doubtfulPart(role: Role<Name>, column: Column): Remark | undefined {
    if (role.fit(column) !== Fit.DOUBTFUL || !/\d|%|\bper\b/i.test(column.header)) return undefined;
    const leadIn = `The header of ${column.label} suggests a rate or a part, not the ${role.name} in full. To confirm or change it,`;
    return this.advise(InputNoticeCode.COLUMN_CHOSEN, column, role.name, leadIn);
  }

  /** The first columns, briefly enough to go with an error. */
  private outline(): ColumnOutline[] {
    return this.sheet.columns.slice(0, MOST_CONSIDERED).map((column) => ({
      position: column.index + 1,
      header: shorten(column.header),
      role: this.roleOf(column),
      isJoined: this.reading.isJoined || undefined,
    }));
  }
}

/** Those that fit best. */
function best(columns: readonly Column[], fitOf: (column: Column) => number): Column[] {
  const fits = columns.map(fitOf);
  const most = Math.max(...fits);
  return columns.filter((_, index) => fits[index] === most);
}
