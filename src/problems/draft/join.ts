import { foldName } from '../../diagnostics/folding';
import type { Finding } from '../../diagnostics/finding';
import { counted, grouped, listed, quote } from '../../diagnostics/phrases';
import type { View } from '../../table/view';
import { indexBy, once, partition } from '../../diagnostics/collections';
import type { Column } from '../../table/column';
import type { Gap } from '../../table/ledger';
import { nameAt } from '../../table/names';
import type { Row } from '../../table/rows';
import { spoiltName } from '../../table/spoilt-cells';
import { nameKeys, withoutSuffix } from './name-keys';

/** The most lines that a message lists for one name. */
const MOST_LISTED = 3;

/** A table, with its column or two of names. */
export interface NamedTable {
  readonly view: View;
  readonly names: readonly Column[];
}

/** A row of the joined table that is no player's. */
export interface Unmatched {
  readonly name: string | null;
  readonly line: number;
}

/** Finds each player's one row in a second table, by name. Time and memory are linear in the two tables. */
export class Join {
  /** For each row of the first table that has a match. */
  readonly partners = new Map<Row, Row>();
  /** To be read once every player is matched. */
  readonly unmatched = once(() =>
    this.second.view.rows.filter((row) => !this.matched.has(row)).map((row) => this.named(row)),
  );
  private readonly byName = new Map<string, Row[]>();
  private readonly matched = new Set<Row>();
  private readonly byStem = once(() => indexBy(this.byName.keys(), withoutSuffix));
  private absentCount = 0;
  private ambiguousCount = 0;

  constructor(
    private readonly first: NamedTable,
    private readonly second: NamedTable,
  ) {
    for (const row of second.view.rows) {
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
    const keys = nameKeys(name ?? '');
    const found = this.closest(name ?? '', [...new Set(keys.flatMap((key) => this.byName.get(key) ?? []))]);
    const spoilt = spoiltName(name ?? '');
    if (spoilt) this.first.view.report(row, column, 'name', spoilt);
    for (const match of found) this.matched.add(match);
    if (found.length === 1) {
      this.partners.set(row, found[0]);
      return found[0];
    }
    if (found.length === 0) {
      this.absentCount++;
      return {
        column,
        name,
        problem: name ? `has no match in the joined table${this.nearMatch(keys)}` : 'lacks a name to match',
      };
    }
    this.ambiguousCount++;
    const lines = listed(found.slice(0, MOST_LISTED), ({ line }) => String(line));
    const more = found.length > MOST_LISTED ? ', among others' : '';
    return { column, name, problem: `has several matches in the joined table, on lines ${lines}${more}` };
  }

  describe(): Finding[] {
    const { partners, absentCount, ambiguousCount } = this;
    const { rows } = this.second.view;
    const players = counted(partners.size + absentCount + ambiguousCount, 'player');
    const unused = this.unmatched();
    return [
      `Matched ${grouped(partners.size)} of ${players} by name with the ${counted(rows.length, 'row')} ` +
        `of the joined table: ${grouped(absentCount)} had no match, and ${grouped(ambiguousCount)} had several.`,
      unused.length > 0 &&
        `Matched nobody with ${counted(unused.length, 'row')} of the joined table: ${listed(unused, cite, MOST_LISTED)}.`,
    ].flatMap((text) => (text ? { code: 'ROWS_JOINED', path: ['join'], text } : []));
  }

  /** Asks where several of these players were given the same row. */
  namesakes(players: readonly Row[]): Finding | undefined {
    const shared = partition(players, (row) => this.partners.get(row)).filter((rows) => rows.length > 1);
    if (shared.length === 0) return undefined;
    const describe = (rows: Row[]): string =>
      `${quote(nameAt(rows[0], this.first.names) ?? '')} on lines ${listed(rows, ({ line }) => String(line), MOST_LISTED)}`;
    return {
      code: 'DOUBTFUL_JOIN',
      at: { line: shared[0][1].line },
      path: ['where'],
      text:
        `One row of the joined table serves several players: ${listed(shared, describe, MOST_LISTED)}. ` +
        'If they are different people, give them different names, or filter all but one out.',
      ifAccepted: 'They are the same people',
    };
  }

  /** De'Von is Devon, unless the joined table has both. */
  private closest(name: string, rows: Row[]): Row[] {
    const hasApostrophe = (each: string | null): boolean => foldName(each ?? '').includes("'");
    const alike =
      rows.length > 1
        ? rows.filter((row) => hasApostrophe(nameAt(row, this.second.names)) === hasApostrophe(name))
        : [];
    return alike.length > 0 ? alike : rows;
  }

  private nearMatch(keys: readonly string[]): string {
    const [near = ''] = keys.flatMap((key) => this.byStem().get(withoutSuffix(key)) ?? []);
    const row = this.byName.get(near)?.[0];
    return row ? `, whose nearest name is ${cite(this.named(row))}` : '';
  }

  private named(row: Row): Unmatched {
    return { name: nameAt(row, this.second.names), line: row.line };
  }
}

function cite({ name, line }: Unmatched): string {
  return `${quote(name ?? '')} on line ${line}`;
}
