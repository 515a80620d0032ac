import { METRICS } from '../../core/draft/rubric';
import { InputNoticeCode } from '../../input/notices';
import { counted, grouped, listed, quote } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import { textIssue } from '../../input/requirements';
import { Columns } from '../table/columns';
import { scoreByRoles } from '../table/header-score';
import type { ColumnChoices } from '../table/role';
import { cellAt, isSummary } from '../table/rows';
import { Table } from '../table/table';
import { MetricColumn } from './metric-column';
import { type Prospect, prospectOf } from './prospect';
import { DRAFT_ROLES, type DraftRole, METRIC_ROLES, NAME_ROLE } from './roles';

export interface DraftTableOptions {
  readonly columns?: ColumnChoices<DraftRole> | null;
  readonly skipIncompleteRows?: boolean;
}

export function readDraftTable(text: string, reading: Reading, options: DraftTableOptions): Prospect[] {
  const choices = options.columns ?? {};
  const table = new Table(text, reading, { scoreTopRow: scoreByRoles(DRAFT_ROLES, choices) });
  const columns = new Columns(table, DRAFT_ROLES, choices);
  const metricColumns = METRIC_ROLES.map((role) => columns.require(role));
  const nameColumn = columns.optional(NAME_ROLE);
  columns.confirm();

  const metrics = METRICS.map((spec, index) => new MetricColumn(table, metricColumns[index], spec));
  const players: Prospect[] = [];
  const skipped: { line: number; message: string }[] = [];
  const notPlayers: number[] = [];
  let incompleteCount = 0;
  for (const row of table.rows) {
    const name = (nameColumn !== undefined && cellAt(row, nameColumn)) || null;
    const isRemark =
      nameColumn !== undefined && !name && metrics.every(({ column }) => cellAt(row, column) === '');
    if (isRemark || (name && isSummary(name))) {
      notPlayers.push(row.line);
      continue;
    }

    const values = metrics.map((metric) => metric.read(row));
    if (values.every((value) => value !== undefined)) {
      players.push(prospectOf(values, row.line, name));
      continue;
    }

    incompleteCount++;
    const missing = metrics.filter((_, index) => values[index] === undefined);
    const lack = `${name ? quote(name) : 'the row'} lacks ${listed(missing, ({ role }) => role)}`;
    if (options.skipIncompleteRows) {
      skipped.push({ line: row.line, message: `Skipped line ${row.line}: ${lack}.` });
      continue;
    }
    // Issues are worded only once the table is read, so the count is the final one.
    reading.issues.add(() =>
      textIssue(
        'MISSING_VALUE',
        table.position(row, missing[0].column),
        `${lack}. Values are missing in ${grouped(incompleteCount)} of ${counted(table.rows.length, 'row')}: ` +
          `fill them in, or leave those rows out with ${reading.wording.argument(['skipIncompleteRows'])}.`,
      ),
    );
  }

  table.noticeIgnored(notPlayers, 'a summary or a remark, not a player');
  for (const metric of metrics) metric.noticeConversions();
  for (const { line, message } of skipped) reading.notice(InputNoticeCode.ROW_SKIPPED, line, message);
  return players;
}
