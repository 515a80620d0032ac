import { recordedIn } from '../../../src/files/result/recorded';
import { ROLES } from '../options/roles';
import type { Choices, ColumnId, TabName } from './store';

/** The tab and the choices with which a result file shows what its sender saw. Undefined for any other text. */
export function resultIn(text: string): { tab: TabName; choices: Choices } | undefined {
  const recorded = recordedIn(text);
  if (!recorded) return undefined;
  const tab = recorded.problem === 'rps' ? 'tournament' : recorded.problem;
  const {
    columns = {},
    where = [],
    groupBy,
    ranges = {},
    diplomaPercent,
    names,
    skipIncompleteRows,
  } = recorded;
  const idOf = (header: string): ColumnId => ({
    header,
    index: 0,
    count: 1,
    position: /^#\d+$/.test(header) ? Number(header.slice(1)) : undefined,
  });
  const choices = {
    columns: Object.fromEntries(
      Object.entries(columns).flatMap(([role, header]) => (role in ROLES[tab] ? [[role, idOf(header)]] : [])),
    ),
    filters: where.map(({ column, is, isNot }) => ({
      column: idOf(column),
      keeps: !isNot,
      values: is ?? isNot ?? [],
    })),
    groupBy: groupBy?.map(idOf),
    skipIncompleteRows,
    ranges: Object.fromEntries(
      Object.entries(ranges).map(([metric, { low, high }]) => [
        metric.toUpperCase(),
        { low: String(low), high: String(high) },
      ]),
    ),
    diplomaPercent: diplomaPercent?.toString(),
    names,
  };
  return { tab, choices };
}

/** Each choice in a few words. None for a table that is read in the standard way. */
export function describeChoices(choices: Choices): string[] {
  const { columns, filters, groupBy = [], ranges = {}, diplomaPercent, names = [] } = choices;
  const quote = (text: string): string => `“${text}”`;
  return [
    diplomaPercent && `${diplomaPercent.replace('%', '')}% earn a diploma`,
    ...Object.entries(ranges).map(
      ([metric, { low, high }]) =>
        (low || high) && `${metric.toLowerCase()} ${low || 'standard'} to ${high || 'standard'}`,
    ),
    names.some(Boolean) && `the names ${names.filter(Boolean).join(', ')}`,
    ...Object.entries(columns).map(([role, { header }]) => `${role} from ${quote(header)}`),
    ...filters.map(
      ({ column, keeps, values }) =>
        values.length > 0 &&
        `${keeps ? 'only' : 'no'} rows where ${quote(column.header)} is ${values.map(quote).join(' or ')}`,
    ),
    groupBy.length > 0 && `each ${groupBy.map(({ header }) => quote(header)).join(' and ')} apart`,
    choices.skipIncompleteRows && 'incomplete rows skipped',
    choices.isJoining && 'a second table',
  ].filter((phrase) => typeof phrase === 'string' && phrase !== '') as string[];
}
