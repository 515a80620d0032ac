import type { IssueCode, Path } from '../../input/issues';
import { InputNoticeCode, type Remark } from '../../input/notices';
import { listed, quote } from '../../input/phrases';
import { capitalised, say, type Sentence } from '../../input/wording';
import { findColumns, listHeaders } from './find-column';
import { outlineColumns } from './origin';
import { type ColumnChoices, Fit, POSITION, type Role } from './role';
import { LIKE_DATA, type Table } from './table';

/** Comparing columns by their values reads each in full, so no more than this many ever are. */
export const MOST_COMPARED = 16;

/** Columns to pick from, the likeliest first. It has an example only if following that is safe. */
export interface Suggestion {
  readonly options: readonly number[];
  readonly example?: number;
  /** Another way out. */
  readonly otherwise?: Sentence;
}

/** What a problem knows about a role, for when the headers do not settle it. */
export interface Hints {
  /** The only columns to consider. */
  readonly among?: readonly number[];
  /** Narrows columns whose headers fit equally well. */
  readonly prefer?: (columns: readonly number[]) => readonly number[];
  /** For those that are left. By default, any of them is a fair choice. */
  readonly suggest?: (columns: readonly number[]) => Suggestion;
  /** What to do if the table has no such column. */
  readonly ifAbsent?: Sentence;
}

/** Gives each role one column of a table, and says which in a notice. What cannot be settled becomes an issue. */
export class Columns<Name extends string> {
  /** Undefined where the caller's choice was refused. */
  private readonly chosen = new Map<Name, number | undefined>();
  private readonly roles = new Map<number, Name>();
  /** The columns whose headers name a role at all, since a table may have thousands that do not. */
  private readonly named = new Map<Role, readonly number[]>();
  private isSettled = true;

  constructor(
    readonly table: Table,
    names: readonly Name[],
    choices: ColumnChoices<Name>,
  ) {
    table.reading.issues.addTable(() => outlineColumns(this));
    // The caller's choices come first, so that recognition never takes one of their columns.
    for (const name of names) {
      const choice = choices[name];
      if (choice != null) this.chosen.set(name, this.takeChoice(name, choice.trim()));
    }
  }

  roleOf(column: number): Name | undefined {
    return this.roles.get(column);
  }

  isChosen(name: Name): boolean {
    return this.chosen.has(name);
  }

  /** The column that the caller chose for a role. */
  choice(name: Name): number | undefined {
    return this.chosen.get(name);
  }

  /** The argument that chooses a role's column. */
  path(name: Name): Path {
    return this.table.reading.path('columns', name);
  }

  fit(role: Role, column: number): Fit {
    return role.match(this.table.headings[column]);
  }

  /** The free columns whose headers name the role at least this well. */
  fitting(role: Role, least: Fit): number[] {
    const named =
      this.named.get(role) ?? this.table.ownColumns.filter((column) => this.fit(role, column) !== Fit.NONE);
    this.named.set(role, named);
    return named.filter((column) => !this.roles.has(column) && this.fit(role, column) >= least);
  }

  /** The free columns whose headers name the role best. */
  candidates(role: Role, among?: readonly number[]): number[] {
    const fitting = this.fitting(role, Fit.DOUBTFUL).filter((column) => among?.includes(column) ?? true);
    const fits: number[] = fitting.map((column) => this.fit(role, column));
    const best = Math.max(...fits);
    return fitting.filter((_, index) => fits[index] === best);
  }

  /** Whether the caller chose a column for the role, or a header names it. */
  has(role: Role<Name>): boolean {
    return this.chosen.has(role.name) || this.candidates(role).length > 0;
  }

  /** The role's one column. Undefined once an issue says why there is none; `confirm` then ends the reading. */
  require(role: Role<Name>, { among, prefer, suggest, ifAbsent }: Hints = {}): number | undefined {
    const { name } = role;
    if (this.chosen.has(name)) return this.chosen.get(name);
    let found: readonly number[] = this.candidates(role, among);
    if (found.length === 0) {
      const problem = `no column is recognised as ${name}; ${listHeaders(this.table)}`;
      this.refuse('MISSING_COLUMN', name, problem, { options: this.table.ownColumns, otherwise: ifAbsent });
      return undefined;
    }
    for (const narrow of [(columns: readonly number[]) => this.namedBelow(role, columns), prefer]) {
      const narrowed = found.length > 1 && found.length <= MOST_COMPARED ? narrow?.(found) : undefined;
      if (narrowed?.length) found = narrowed;
    }
    if (found.length > 1) {
      this.refuseRivals(
        name,
        found,
        suggest?.(found.slice(0, MOST_COMPARED)) ?? { options: found, example: found[0] },
      );
      return undefined;
    }
    const [column] = found;
    this.take(name, column);
    this.table.reading.warn(() => this.doubtfulGroup(role, column));
    return column;
  }

  /** Gives a role to free columns, which hold its value together. */
  take(name: Name, ...columns: number[]): void {
    const { table } = this;
    for (const column of columns) this.roles.set(column, name);
    table.reading.inform(() => ({
      code: InputNoticeCode.COLUMN_CHOSEN,
      line: table.topLine,
      column: columns[0],
      path: this.path(name),
      text: `Took ${name} from ${listed(columns, (column) => table.describe(column))}.`,
    }));
  }

  /** Ends the reading if any role is unsettled. Otherwise gives back what was found, which is then all there. */
  confirm<Found extends readonly unknown[]>(
    ...found: Found
  ): { [At in keyof Found]: NonNullable<Found[At]> } {
    if (!this.isSettled || found.includes(undefined)) throw this.table.reading.issues.toError();
    return found as { [At in keyof Found]: NonNullable<Found[At]> };
  }

  /** Records that the caller must pick a role's column. */
  refuse(code: IssueCode, name: Name, problem: string, { options, example, otherwise }: Suggestion): void {
    this.isSettled = false;
    const choose = this.choosing(name, example);
    const text: Sentence = (wording) =>
      `${problem}. ${capitalised(say(choose, wording))}.${otherwise ? ` ${say(otherwise, wording)}` : ''}`;
    this.table.reportChoice(code, this.path(name), text, options);
  }

  /** The instruction to choose a role's column. */
  choosing(name: Name, example?: number): Sentence {
    return (wording) =>
      wording.chooseColumn(
        this.path(name),
        example === undefined ? undefined : this.table.reference(example),
      );
  }

  private takeChoice(name: Name, choice: string): number | undefined {
    const { table } = this;
    const found = findColumns(table, choice);
    if (found.length === 0) {
      const problem = `there is no column ${quote(choice)} for ${name}; ${listHeaders(table)}`;
      this.refuse('MISSING_COLUMN', name, problem, { options: table.ownColumns });
      return undefined;
    }
    if (POSITION.test(choice) && LIKE_DATA.test(table.header(found[0]))) {
      const problem =
        `a table must start with a header row, got ${quote(table.header(found[0]))} as the header of ${name}. ` +
        'Add a header row; or, if that is the header, choose the column by it.';
      const position = { line: table.topLine, column: found[0] + 1 };
      table.reading.issues.fail(table.reading.textIssue('MALFORMED_TABLE', position, problem));
    }

    const [column] = found;
    const holder = this.roles.get(column);
    if (found.length > 1) {
      this.refuseRivals(name, found, { options: found });
    } else if (holder) {
      const problem = `${table.describe(column)} must have one role, got ${holder} and ${name}`;
      this.refuse('CONFLICTING_ARGUMENTS', name, problem, { options: table.ownColumns });
    } else {
      this.take(name, column);
      return column;
    }
    return undefined;
  }

  private refuseRivals(name: Name, rivals: readonly number[], suggestion: Suggestion): void {
    const problem = `${name} must have one column, got ${listed(rivals, (each) => this.table.describe(each))}`;
    this.refuse('AMBIGUOUS_COLUMN', name, problem, suggestion);
  }

  /** Under one upper cell such as `Score`, the column `Total` comes before its parts. */
  private namedBelow(role: Role, found: readonly number[]): readonly number[] {
    const fits: number[] = found.map((column) => role.match(this.table.headings[column].own));
    return found.filter((_, index) => fits[index] === Math.max(...fits));
  }

  private doubtfulGroup(role: Role<Name>, column: number): Remark | undefined {
    if (this.fit(role, column) !== Fit.DOUBTFUL || !/\d|%|\bper\b/i.test(this.table.header(column)))
      return undefined;
    return {
      code: InputNoticeCode.COLUMN_CHOSEN,
      line: this.table.topLine,
      column,
      path: this.path(role.name),
      text: (wording) =>
        `The header of ${this.table.describe(column)} suggests a rate or a part, not the ${role.name} in full. ` +
        `To confirm or change it, ${say(this.choosing(role.name), wording)}.`,
    };
  }
}
