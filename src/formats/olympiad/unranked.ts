import { InputNoticeCode, type Remark } from '../../input/notices';
import { counted, quote } from '../../input/phrases';
import type { Advice } from '../../input/requirements';
import type { Binding } from '../../sheet/binding';
import { memoized } from '../../sheet/collections';
import type { Column } from '../../sheet/column';
import { anyWordOf, LIKE_DATA } from '../../sheet/headers';
import { nameAt } from '../../sheet/names';
import { isMissing } from '../../sheet/numbers';
import { Fit } from '../../sheet/role';
import { isSummary, type Row } from '../../sheet/rows';
import type { Findings } from './results';
import { RANK_ROLE, SCORE_ROLE } from './roles';

// Rows that were counted, though the table may not mean them to be.

const OUTSIDER = [
  'guests?|(?:un|in|non-?|not )off?i[cz]i[ae]ll?|unranked|ineligible|disqualif\\p{L}*|dsq|disq|dq',
  'out of competition|hors[ -]concours|au(?:ß|ss)er konkurrenz',
  'гост[ьия]|вне ?(?:конкурса|зач[её]та)|в/к|поза конкурсом|дисквалиф\\p{L}*|дискваліф\\p{L}*|аннулирован\\p{L}*|неофициальн\\p{L}*',
].join('|');
/** It starts the cell, or is added to a name: Guest is a surname too. */
const MARKED = new RegExp(`(?:^|[(\\[]|[,-] )(?:${OUTSIDER})(?![\\p{L}\\d])`, 'iu');
const ADDED_TO_NAME = new RegExp(`(?:[(\\[]|- )(?:${OUTSIDER})(?![\\p{L}\\d])`, 'iu');
const OUTSIDER_HEADER = new RegExp(`^(?:${OUTSIDER})$`, 'u');
const INSIDER_HEADER = anyWordOf('official ranked eligible вконкурсе взачете официальн*');
const YES = /^(?:y|yes|true|1|x|\+|✓|✔|да|так|истина|ja|oui)$/i;
const NO = /^(?:n|no|false|0|нет|ні|ложь|nein|non)$/i;
const MOST_WARNINGS = 4;

/** Some rows, and the column whose cells set them apart. */
interface Outsiders {
  readonly column: Column;
  readonly rows: readonly Row[];
}

/** Names the filter that leaves out the rows with these cells. */
export function leaveOut(
  { sheet }: Binding,
  column: Column,
  cells: readonly string[],
  leadIn: string,
): Required<Advice> {
  const filter = sheet.filterExample(column, 'isNot', [...new Set(cells)]);
  return { path: ['where'], advice: (wording) => `${leadIn} ${wording.filterRows(filter)}.` };
}

/** A warning for each column that marks some rows as guests or the like, unless another has named them all. */
export function unrankedRows(findings: Findings): Remark[] {
  const named = new Set<Row>();
  return [withoutPlace(findings), ...marked(findings)]
    .flatMap((each) => (each && each.rows.length < findings.ledger.kept.length ? each : []))
    .slice(0, MOST_WARNINGS)
    .flatMap(({ column, rows }) => {
      if (rows.every((row) => named.has(row))) return [];
      for (const row of rows) named.add(row);
      const example = column.filled(rows).at(0);
      const leadIn =
        `Counted ${counted(rows.length, 'row')} with ${example ? `a mark such as ${quote(example)}` : 'no place'} ` +
        `in ${column.label} like any other. If such rows should not count,`;
      return warning(findings, { column, rows }, leadIn);
    });
}

export function summaryRow(findings: Findings): Remark | undefined {
  const { ledger, names } = findings;
  const row = ledger.kept.find((each) => isSummary(nameAt(each, names) ?? ''));
  const column = row && names.find((each) => each.cell(row));
  if (!column) return undefined;
  const leadIn = `Counted ${quote(column.cell(row))} on line ${row.line} as a participant. If it sums up other rows,`;
  return warning(findings, { column, rows: [row] }, leadIn);
}

/** As where a participant's cells are merged over several rows. */
export function repeatedRow({
  ledger: { kept },
  names,
  province,
  values,
  order,
}: Findings): Remark | undefined {
  const isRepeat = (row: Row, at: number): boolean =>
    at > 0 &&
    values[at] === values[at - 1] &&
    [...names, province].every((column) => column.cell(row) === column.cell(kept[at - 1]));
  const row =
    order.role === 'rows' ? undefined : kept.find((each, at) => isRepeat(each, at) && nameAt(each, names));
  if (!row) return undefined;
  const text =
    `Counted ${quote(nameAt(row, names) ?? '')} again on line ${row.line}, with the same province and ${order.role} as above. ` +
    'If that is one participant, keep one row for them.';
  return { code: InputNoticeCode.UNRANKED_ROWS, line: row.line, text };
}

function warning({ binding }: Findings, { column, rows }: Outsiders, leadIn: string): Remark {
  const { advice: text, path } = leaveOut(
    binding,
    column,
    rows.map((row) => column.cell(row)),
    leadIn,
  );
  return { code: InputNoticeCode.UNRANKED_ROWS, line: rows[0].line, column, path, text };
}

function withoutPlace({ ledger: { kept }, rankings, order, values }: Findings): Outsiders | undefined {
  if (order.role !== 'score' || rankings.length === 0) return undefined;
  const [{ column, ranked }] = rankings;
  const placed = new Set(ranked.map(({ row }) => row));
  const rows = kept.filter((row) => !placed.has(row));
  // Many tables place only their prize winners.
  const least = ranked.reduce((lowest, { score }) => Math.min(lowest, score), Infinity);
  const areTheRest =
    rows.length >= ranked.length &&
    kept.every((row, at) => placed.has(row) || (isMissing(column.cell(row)) && values[at] < least));
  return rows.length === 0 || areTheRest ? undefined : { column, rows };
}

/** One pass over the cells, which stays linear however many rows stop short of a wide header. */
function marked({ binding: { sheet }, ledger, names }: Findings): Outsiders[] {
  const testOf = memoized((index: number) => markOf(sheet.columns[index], names));
  const found = new Map<number, Row[]>();
  for (const row of ledger.kept) {
    row.forEach((cell, index) => {
      if (cell && testOf(index)(cell) && !found.get(index)?.push(row)) found.set(index, [row]);
    });
  }
  return [...found].map(([index, rows]) => ({ column: sheet.columns[index], rows }));
}

/** Tests whether a cell of this column sets its row apart. */
function markOf(column: Column, names: readonly Column[]): (cell: string) => boolean {
  const { heading } = column;
  if (heading.isVerdict) return () => false;
  if (names.includes(column)) return (cell) => ADDED_TO_NAME.test(cell);
  const answer =
    MARKED.test(heading.header) || heading.has(OUTSIDER_HEADER) ? YES : heading.has(INSIDER_HEADER) && NO;
  const asksOnly = answer && SCORE_ROLE.fit(column) === Fit.NONE && RANK_ROLE.fit(column) === Fit.NONE;
  return (cell) => (!LIKE_DATA.test(cell) && MARKED.test(cell)) || (asksOnly && answer.test(cell));
}
