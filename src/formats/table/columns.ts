import type { IssueCode } from '../../input/issues';
import { InputNoticeCode } from '../../input/notices';
import { listed, quote, shorten } from '../../input/phrases';
import { textIssue } from '../../input/requirements';
import { Heading } from './headers';
import { type ColumnChoices, EXACT, NO_MATCH, POSITION, type Role } from './role';
import type { Table } from './table';

const MOST_CANDIDATES = 30;
/** A number or a length, which is far more likely a value than a header. */
const LIKE_DATA = /^[+-]?\d\P{L}*$/u;

/** Gives each role one column of a table, and says which in a notice. What cannot be settled becomes an issue. */
export class Columns<Name extends string> {
  private readonly headings: readonly Heading[];
  private readonly chosen = new Map<Name, number | undefined>();
  private readonly roleOf = new Map<number, Name>();
  private isSettled = true;

  constructor(
    private readonly table: Table,
    roles: readonly Role<Name>[],
    choices: ColumnChoices<Name>,
  ) {
    this.headings = table.headers.map((header) => new Heading(header));
    // The caller's choices come first, so that recognition never takes one of their columns.
    for (const { name } of roles) {
      const choice = choices[name];
      if (choice != null) this.chosen.set(name, this.takeChoice(name, choice.trim()));
    }
  }

  /** The free columns whose headers name the role best. */
  candidates(role: Role<Name>): number[] {
    const matches = this.headings.map((heading, column) =>
      this.roleOf.has(column) ? NO_MATCH : role.match(heading),
    );
    const best = Math.max(NO_MATCH, ...matches);
    return best === NO_MATCH ? [] : [...matches.keys()].filter((column) => matches[column] === best);
  }

  /** Whether the caller chose a column for the role, or a header names it. */
  has(role: Role<Name>): boolean {
    return this.chosen.has(role.name) || this.candidates(role).length > 0;
  }

  /** Whether the caller chose a column for the role, or a header is that role alone. */
  isSure(role: Role<Name>): boolean {
    return (
      this.chosen.has(role.name) ||
      this.candidates(role).some((column) => role.match(this.headings[column]) === EXACT)
    );
  }

  /** The role's one column. Call `confirm` before using it. */
  require(role: Role<Name>): number {
    if (this.chosen.has(role.name)) return this.chosen.get(role.name) ?? -1;
    const found = this.candidates(role);
    if (found.length > 0) return this.takeOnly(role.name, found) ?? -1;
    this.refuseMissing(role.name, `no column is recognised as ${role.name}`);
    return -1;
  }

  /** The first of the role's columns, if it has any. */
  optional(role: Role<Name>): number | undefined {
    if (this.chosen.has(role.name)) return this.chosen.get(role.name);
    return this.has(role) ? this.takeOnly(role.name, this.candidates(role).slice(0, 1)) : undefined;
  }

  /** Ends the reading if any role is unsettled. */
  confirm(): void {
    if (!this.isSettled) this.table.reading.issues.throwIfAny();
  }

  /** Records that the caller must pick a role's column, and lists those to pick from. */
  refuse(code: IssueCode, name: Name, problem: string, options: readonly number[], example?: number): void {
    const { table } = this;
    const { wording, issues } = table.reading;
    const path = ['columns', name];
    const way = wording.chooseColumn(name, example === undefined ? '#N' : this.reference(example));
    this.isSettled = false;
    issues.add(() => ({
      ...textIssue(
        code,
        { line: table.topLine },
        `${problem}. Set ${wording.argument(path)} to a header or a position, as in ${way}.`,
      ),
      path,
      candidates: options
        .slice(0, MOST_CANDIDATES)
        .map((column) => ({ column: column + 1, header: shorten(table.header(column)) })),
    }));
  }

  private takeChoice(name: Name, choice: string): number | undefined {
    const { headers } = this.table;
    const all = [...headers.keys()];
    const position = POSITION.exec(choice);
    const { compact } = new Heading(choice);
    let found = all.filter((column) => choice !== '' && headers[column] === choice);
    if (position) found = all.filter((column) => column + 1 === Number(position[1]));
    else if (found.length === 0)
      found = all.filter((column) => compact !== '' && this.headings[column].compact === compact);

    if (position && found.some((column) => LIKE_DATA.test(headers[column]))) {
      const problem =
        `a table must start with a header row, got ${quote(headers[found[0]])} as the header of ${name}. ` +
        'Add a header row; or, if that is the header, choose the column by it.';
      this.table.reading.issues.fail(
        textIssue('MALFORMED_TABLE', { line: this.table.topLine, column: found[0] + 1 }, problem),
      );
    }
    if (found.length > 0) return this.takeOnly(name, found);
    this.refuseMissing(name, `there is no column ${quote(choice)} for ${name}`);
    return undefined;
  }

  private takeOnly(name: Name, found: readonly number[]): number | undefined {
    const { table } = this;
    const [column] = found;
    const holder = this.roleOf.get(column);
    if (found.length > 1) {
      const rivals = listed(found, (each) => table.describe(each));
      this.refuse('AMBIGUOUS_COLUMN', name, `${name} must have one column, got ${rivals}`, found, column);
    } else if (holder) {
      const problem = `${table.describe(column)} must have one role, got ${holder} and ${name}`;
      this.refuse('CONFLICTING_ARGUMENTS', name, problem, [...table.headers.keys()]);
    } else {
      this.roleOf.set(column, name);
      table.reading.notice(
        InputNoticeCode.COLUMN_CHOSEN,
        table.topLine,
        `Took ${name} from ${table.describe(column)}.`,
      );
      return column;
    }
    return undefined;
  }

  private refuseMissing(name: Name, problem: string): void {
    const { headers } = this.table;
    const found = listed(headers.filter(Boolean), quote, 20);
    const hint = headers.length === 1 ? ' (cells are separated by commas, semicolons, tabs or pipes)' : '';
    this.refuse('MISSING_COLUMN', name, `${problem}; the headers are ${found}${hint}`, [...headers.keys()]);
  }

  /** The column's header if that is short and its alone, else its position. */
  private reference(column: number): string {
    const header = this.table.header(column);
    const { headers } = this.table;
    const isUsable =
      header !== '' &&
      !LIKE_DATA.test(header) &&
      header === shorten(header) &&
      headers.indexOf(header) === headers.lastIndexOf(header);
    return isUsable ? header : `#${column + 1}`;
  }
}
