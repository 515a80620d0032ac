import { METRICS } from '../../core/draft/rubric';
import { listed } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import type { RowFilter } from '../../input/wording';
import { checkText } from '../read-text';
import { Columns } from '../table/columns';
import { filterRows } from '../table/filter';
import { type Gap, Ledger, noRows } from '../table/ledger';
import { findNameColumns, nameAt } from '../table/names';
import type { Origin } from '../table/origin';
import { readTable, withRoles } from '../table/read-table';
import type { ColumnChoices, Role } from '../table/role';
import { isSummary, type Row } from '../table/rows';
import { divideAdvice, GamesColumn } from './games';
import { Join } from './join';
import { MetricColumn } from './metric-column';
import { type Prospect, prospectOf } from './prospect';
import { DRAFT_ROLE_NAMES, type DraftRole, METRIC_ROLES, METRIC_ROLES_OF_TOTALS, NAME_ROLE } from './roles';
import { type DraftColumns, findGames, findMetrics, type Source } from './sources';
import { warnOfDraft } from './warnings';

interface TableOptions {
  readonly columns?: ColumnChoices<DraftRole> | null;
  readonly where?: readonly RowFilter[] | null;
}

export interface DraftJoin extends TableOptions {
  readonly text: string;
}

export interface DraftTableOptions extends TableOptions {
  readonly skipIncompleteRows?: boolean;
  readonly join?: DraftJoin | null;
}

export interface DraftOrigin extends Origin {
  readonly columns: readonly DraftColumns[];
  /** Where each value was read. */
  readonly sources: readonly Source[];
  readonly join?: Join;
}

export interface Draft {
  readonly players: readonly Prospect[];
  readonly origin?: DraftOrigin;
}

export function readDraftTable(text: string, reading: Reading, options: DraftTableOptions): Draft {
  const hasTotals = (options.columns?.games ?? options.join?.columns?.games) != null;
  const roles = hasTotals ? METRIC_ROLES_OF_TOTALS : METRIC_ROLES;
  const tables = [openTable(text, reading, roles, options)];
  if (options.join) {
    const joined = reading.ofJoined();
    tables.push(openTable(checkText(options.join.text, joined), joined, roles, options.join));
  }

  const found = findMetrics(tables, roles, hasTotals);
  const gamesSource = findGames(tables);
  const named = tables.map((columns) => ({
    table: columns.table,
    names: findNames(columns, tables.length > 1),
  }));
  tables.at(1)?.confirm();
  const sources = tables[0].confirm(...found);

  const games = gamesSource && new GamesColumn(gamesSource);
  const metrics = sources.map(
    (source, index) =>
      new MetricColumn(
        source,
        METRICS[index],
        hasTotals && !METRICS[index].isSize,
        divideAdvice(tables, source.columns),
      ),
  );
  const join = options.join ? new Join(named[0], named[1]) : undefined;
  const [{ table, names }] = named;
  const ownColumns = metrics.filter((metric) => metric.table === table).map(({ source }) => source.column);
  const ledger = new Ledger(table, options.skipIncompleteRows);
  const players: Prospect[] = [];
  for (const row of table.rows) {
    const name = nameAt(row, names);
    if (name ? isSummary(name) : names.length > 0 && ownColumns.every((column) => row.cell(column) === '')) {
      ledger.ignore(row);
      continue;
    }
    const partner = join?.match(row, name) ?? row;
    const values = 'problem' in partner ? partner : readValues(row, partner, metrics, games, names);
    if (Array.isArray(values)) {
      ledger.keep(row);
      players.push(prospectOf(values, row.line, name));
    } else {
      ledger.incomplete(row, values);
    }
  }

  for (const metric of metrics) metric.noticeConversions();
  if (join) {
    const joined = named[1].table;
    reading.inform(() => join.describe());
    joined.reading.warn(() => (joined.rows.length === 0 ? noRows(joined) : undefined));
  }
  ledger.close('a summary or a remark, not a player');
  warnOfDraft({ tables, roles, metrics, ledger, join });
  return {
    players,
    origin: { ledger, columns: tables, sources: [...sources, ...(gamesSource ? [gamesSource] : [])], join },
  };
}

function openTable(
  text: string,
  reading: Reading,
  roles: readonly Role<DraftRole>[],
  options: TableOptions,
): DraftColumns {
  const choices = options.columns ?? {};
  const table = readTable(text, reading, withRoles<DraftRole>([...roles, NAME_ROLE], choices));
  return new Columns(filterRows(table, options.where), DRAFT_ROLE_NAMES, choices);
}

function findNames(columns: DraftColumns, isNeeded: boolean): number[] {
  const names = findNameColumns(columns, NAME_ROLE);
  if (isNeeded && names.length === 0)
    columns.require(NAME_ROLE, { ifAbsent: 'Two tables are joined by name.' });
  return names;
}

/** A player's five values, from their row and its partner in the joined table; or what they lack. */
function readValues(
  row: Row,
  partner: Row,
  metrics: readonly MetricColumn[],
  games: GamesColumn | undefined,
  names: readonly number[],
): number[] | Gap {
  const isJoined = ({ columns }: Source): boolean => columns.table.reading.isJoined;
  const count = games ? games.read(isJoined(games.source) ? partner : row) : 1;
  const values = metrics.map((metric) => metric.read(isJoined(metric.source) ? partner : row, count ?? NaN));
  if (count !== undefined && values.every((value) => value !== undefined)) return values;

  const missing = [
    ...metrics.filter((_, index) => values[index] === undefined),
    ...(games && !count ? [games] : []),
  ];
  const [own, joined] = [false, true].map((side) =>
    missing.filter(({ source }) => isJoined(source) === side),
  );
  const lacks = [
    listed(own, ({ role }) => role),
    joined.length > 0 && `${listed(joined, ({ role }) => role)} on line ${partner.line} of the joined table`,
  ];
  return {
    column: own.at(0)?.source.column ?? names[0],
    name: nameAt(row, names),
    problem: `lacks ${lacks.filter(Boolean).join(', and ')}`,
  };
}
