import { METRICS, type Rubric } from '../../core/draft/rubric';
import type { Reading } from '../../diagnostics/reading';
import { Binding } from '../../table/binding';
import type { Column } from '../../table/column';
import { Ledger, noRows, type StandIn } from '../../table/ledger';
import { findNameColumns, nameAt } from '../../table/names';
import type { Origin } from '../../table/origin';
import { standIn } from '../../table/other-column';
import { withRoles } from '../../table/parse/read-sheet';
import type { ColumnChoices, Role } from '../../table/role';
import { isSummary } from '../../table/rows';
import { openTable, type FilterOptions } from '../../table/table';
import { checkText } from '../read-text';
import { findGames, findMetrics } from './find-sources';
import { divideAdvice, GamesColumn } from './games';
import { Join } from './join';
import { MetricColumn } from './metric-column';
import { readPlayer } from './player-row';
import { type Prospect, prospectOf } from './prospect';
import { DRAFT_ROLE_NAMES, type DraftRole, METRIC_ROLES, METRIC_ROLES_OF_TOTALS, NAME_ROLE } from './roles';
import { type DraftBinding, isJoined, type Source } from './source';
import { warnOfDraft } from './warnings';

interface TableOptions extends FilterOptions {
  readonly columns?: ColumnChoices<DraftRole> | null;
}

export interface DraftJoin extends TableOptions {
  readonly text: string;
}

export interface DraftTableOptions extends TableOptions {
  readonly skipIncompleteRows?: boolean;
  readonly join?: DraftJoin | null;
}

export interface DraftOrigin extends Origin {
  /** Where each value was read. */
  readonly sources: readonly Source[];
  readonly join?: Join;
}

export interface Draft {
  readonly players: readonly Prospect[];
  readonly origin?: DraftOrigin;
}

export function readDraftTable(
  text: string,
  reading: Reading,
  options: DraftTableOptions,
  rubric: () => Rubric,
): Draft {
  const hasTotals = (options.columns?.games ?? options.join?.columns?.games) != null;
  const roles = hasTotals ? METRIC_ROLES_OF_TOTALS : METRIC_ROLES;
  const tables = [bindTable(text, reading, roles, options)];
  if (options.join) {
    const joined = reading.ofJoined();
    tables.push(bindTable(checkText(options.join.text, joined), joined, roles, options.join));
  }

  const found = findMetrics(tables, roles, hasTotals);
  const gamesSource = findGames(tables);
  const named = tables.map((binding) => ({ binding, names: findNames(binding, tables.length > 1) }));
  tables.at(1)?.confirm();
  const sources = tables[0].confirm(...found);

  const games = gamesSource && new GamesColumn(gamesSource);
  const metrics = sources.map(
    (source, index) =>
      new MetricColumn(
        source,
        METRICS[index],
        hasTotals && !METRICS[index].isSize,
        divideAdvice(tables, source.binding),
      ),
  );
  const join = options.join ? new Join(named[0], named[1]) : undefined;
  const [{ binding, names }] = named;
  const ownColumns = sources.filter((source) => !isJoined(source)).map(({ column }) => column);
  const ledger = new Ledger(binding, options.skipIncompleteRows, standInsOf(tables, roles, sources));
  const columns = { metrics, games, names };
  const players: Prospect[] = [];
  const identifying = [...names, ...ownColumns];
  for (const row of ledger.rows) {
    if (ledger.passesOver(row, identifying)) continue;
    const name = nameAt(row, names);
    if (name ? isSummary(name) : names.length > 0 && ownColumns.every((column) => column.cell(row) === '')) {
      ledger.ignore(row);
      continue;
    }
    const partner = join?.match(row, name) ?? row;
    const values = 'problem' in partner ? partner : readPlayer(columns, ledger, row, partner);
    if (Array.isArray(values)) {
      ledger.keep(row);
      players.push(prospectOf(values, row.line, name));
    } else {
      ledger.incomplete(row, { ...values, isUnseen: values === partner && !sources.some(isJoined) });
    }
  }

  for (const metric of metrics) metric.noticeConversions();
  if (join) {
    const joined = tables[1];
    reading.inform(() => join.describe());
    reading.warn(() => join.namesakes(ledger.kept));
    joined.reading.warn(() => (joined.table.rows.length === 0 ? noRows(joined) : undefined));
  }
  ledger.close('a summary or a remark, not a player');
  warnOfDraft({ tables, roles, metrics, games, ledger, join, players, rubric });
  return {
    players,
    origin: {
      ledger,
      joined: tables.at(1),
      sources: [...sources, ...(gamesSource ? [gamesSource] : [])],
      join,
    },
  };
}

function bindTable(
  text: string,
  reading: Reading,
  roles: readonly Role<DraftRole>[],
  options: TableOptions,
): DraftBinding {
  const table = openTable(
    text,
    withRoles<DraftRole>([...roles, NAME_ROLE], options.columns),
    options,
    reading,
  );
  return new Binding(table, reading, DRAFT_ROLE_NAMES, options.columns);
}

function standInsOf(
  tables: readonly DraftBinding[],
  roles: readonly Role<DraftRole>[],
  sources: readonly Source[],
): StandIn {
  return (column) => {
    const role = roles.filter((_, index) => sources[index].column === column);
    return tables.map((binding) => standIn(binding, role)).find(Boolean);
  };
}

function findNames(binding: DraftBinding, isNeeded: boolean): Column[] {
  const names = findNameColumns(binding, NAME_ROLE);
  if (isNeeded && names.length === 0)
    binding.require(NAME_ROLE, { ifAbsent: 'Two tables are joined by name.' });
  return names;
}
