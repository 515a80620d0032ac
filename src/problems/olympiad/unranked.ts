import { InputNoticeCode, type Remark } from '../../diagnostics/notices';
import { counted, quote, shorten } from '../../diagnostics/phrases';
import type { Advice } from '../../diagnostics/requirements';
import type { Binding } from '../../table/binding';
import { memoized } from '../../table/collections';
import type { Column } from '../../table/column';
import { LIKE_DATA } from '../../table/headers';
import { nameAt } from '../../table/names';
import { isMissing } from '../../table/numbers';
import { isSummary, type Row } from '../../table/rows';
import type { Findings } from './results';

// Rows that were counted, though the table may not mean them to be.

/** These mean it wherever they stand in a cell. */
const PLAIN_SIGNS = [
  '(?:un|in|non-?|not )off?i[cz]i[ae]ll?|unranked|ineligible|disqualif\\p{L}*|dsq|out of competition|hors[ -]concours',
  'au(?:ß|ss)er konkurrenz|guest (?:team|participant|contestant)|team guest',
  'вне ?(?:конкурса|зач[её]та)|поза конкурсом|дисквал[иі]ф\\p{L}*|аннулирован\\p{L}*|неофициальн\\p{L}*',
].join('|');
/** These only as a whole cell or in brackets: Guest is a surname too, and a kind of house. */
const SHORT_SIGNS = 'guests?|dq|disq\\.?|гост[ьи]|гостья|в/к';
const IN_NAME = new RegExp(`(?<!\\p{L})(?:${PLAIN_SIGNS})(?!\\p{L})|[(\\[](?:${SHORT_SIGNS})[)\\]]`, 'iu');
const IN_CELL = new RegExp(`${IN_NAME.source}|^(?:${SHORT_SIGNS})(?:$| ?\\()`, 'iu');
/** Headers that ask whether a row is outside the contest, and whether it is inside. */
const [ASKS_OUTSIDE, ASKS_INSIDE] = [
  `${PLAIN_SIGNS}|${SHORT_SIGNS}`,
  'official|ranked|eligible|в конкурсе|в зач[её]те',
].map(
  (signs) =>
    new RegExp(
      `^(?:is[ _]?)?(?:${signs})(?:[ _](?:participant|contestant|entry|team))?\\??(?: ?\\(.{0,9}\\))?$`,
      'iu',
    ),
);
const YES = /^(?:y|yes|true|1|[x+*✓✔]|да|так|истина|ja|oui)$/i;
const NO = /^(?:|n|no|false|0|нет|ні|ложь|nein|non)$/i;
const PRIZES = 3;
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
  return {
    path: ['where'],
    leaveOut: filter.isNot ?? [],
    advice: (wording) => `${leadIn} ${wording.filterRows(filter)}.`,
  };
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
        `Counted ${counted(rows.length, 'row')} with ${example ? `a mark such as ${quote(example)}` : 'nothing'} ` +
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

function warning({ binding }: Findings, { column, rows }: Outsiders, leadIn: string): Remark {
  const { advice: text, ...remedy } = leaveOut(
    binding,
    column,
    rows.map((row) => column.cell(row)),
    leadIn,
  );
  return { code: InputNoticeCode.UNRANKED_ROWS, line: rows[0].line, column, text, ...remedy };
}

function withoutPlace({ ledger: { kept }, rankings, order, values }: Findings): Outsiders | undefined {
  if (order.role !== 'score' || rankings.length === 0) return undefined;
  const [{ column, ranked }] = rankings;
  const placed = new Set(ranked.map(({ row }) => row));
  const rows = kept.filter((row) => !placed.has(row));
  // Many tables place only their prize winners.
  const least = ranked.reduce((lowest, { score }) => Math.min(lowest, score), Infinity);
  const areTheRest =
    (rows.length >= ranked.length ||
      (ranked.length > PRIZES && ranked.every(({ rank }) => rank <= PRIZES))) &&
    kept.every((row, at) => placed.has(row) || (isMissing(column.cell(row)) && values[at] < least));
  return rows.length === 0 || areTheRest ? undefined : { column, rows };
}

/** One pass over the cells, which stays linear however many rows stop short of a wide header. */
function marked({ binding: { sheet }, ledger, names }: Findings): Outsiders[] {
  const testOf = memoized((index: number) => markOf(sheet.columns.at(index), names));
  const found = new Map<number, Row[]>();
  for (const row of ledger.kept) {
    row.forEach((cell, index) => {
      if (testOf(index)?.(cell) && !found.get(index)?.push(row)) found.set(index, [row]);
    });
  }
  return [...found].map(([index, rows]) => ({ column: sheet.columns[index], rows }));
}

/** Tests whether a cell of this column sets its row apart. */
function markOf(
  column: Column | undefined,
  names: readonly Column[],
): ((cell: string) => boolean) | undefined {
  if (!column || column.heading.isVerdict) return undefined;
  if (names.includes(column)) return (cell) => IN_NAME.test(cell);
  const header = shorten(column.heading.own.header);
  const answer = ASKS_OUTSIDE.test(header) ? YES : ASKS_INSIDE.test(header) && NO;
  return (cell) => (answer && answer.test(cell)) || (!LIKE_DATA.test(cell) && IN_CELL.test(cell));
}
