import { InputNoticeCode, type Remark } from '../../input/notices';
import { counted, grouped, listed } from '../../input/phrases';
import type { Binding } from '../../sheet/binding';
import type { Column } from '../../sheet/column';
import type { Gap } from '../../sheet/ledger';
import { hasLostLetters, LOST_LETTERS } from '../../sheet/lost-letters';
import { nameAt } from '../../sheet/names';
import type { Row } from '../../sheet/rows';
import { nameKeys } from './name-keys';

/** The most lines that a message lists for one name. */
const MOST_LISTED = 3;

/** A table, with its column or two of names. */
export interface NamedTable {
  readonly binding: Binding;
  readonly names: readonly Column[];
}

/** Finds each player's one row in a second table, by name. Time and memory are linear in the two tables. */
export class Join {
  /** For each row of the first table that has a match. */
  readonly partners = new Map<Row, Row>();
  private readonly byName = new Map<string, Row[]>();
  private absentCount = 0;
  private ambiguousCount = 0;

  constructor(
    private readonly first: NamedTable,
    private readonly second: NamedTable,
  ) {
    for (const row of second.binding.table.rows) {
      for (const key of nameKeys(nameAt(row, second.names) ?? '')) {
        const rows = this.byName.get(key);
        if (!rows) this.byName.set(key, [row]);
        else if (rows.length <= MOST_LISTED) rows.push(row);
      }
    }
  }

  /** The row that matches, or why there is none. */
  match(row: Row, name: string | null): Row | Gap {
    const [column] = this.first.names;
    const found = [...new Set(nameKeys(name ?? '').flatMap((key) => this.byName.get(key) ?? []))];
    if (name && hasLostLetters(name)) this.first.binding.report(row, column, 'name', LOST_LETTERS);
    if (found.length === 1) {
      this.partners.set(row, found[0]);
      return found[0];
    }
    if (found.length === 0) {
      this.absentCount++;
      return { column, name, problem: name ? 'has no match in the joined table' : 'lacks a name to match' };
    }
    this.ambiguousCount++;
    const lines = listed(found.slice(0, MOST_LISTED), ({ line }) => String(line));
    const more = found.length > MOST_LISTED ? ', among others' : '';
    return { column, name, problem: `has several matches in the joined table, on lines ${lines}${more}` };
  }

  describe(): Remark {
    const { partners, absentCount, ambiguousCount } = this;
    const players = counted(partners.size + absentCount + ambiguousCount, 'player');
    const text =
      `Matched ${grouped(partners.size)} of ${players} by name with the ${counted(this.second.binding.table.rows.length, 'row')} ` +
      `of the joined table: ${grouped(absentCount)} had no match, and ${grouped(ambiguousCount)} had several.`;
    return { code: InputNoticeCode.ROWS_JOINED, path: ['join'], text };
  }
}
