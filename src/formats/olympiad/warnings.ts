import { foldName } from '../../core/olympiad/province-names';
import { InputNoticeCode, type Remark } from '../../input/notices';
import { counted, quote } from '../../input/phrases';
import { say } from '../../input/wording';
import { anyWordOf } from '../table/headers';
import { nameAt } from '../table/names';
import { NumberColumn } from '../table/numbers';
import { otherColumnFits } from '../table/other-column';
import { Fit } from '../table/role';
import { isSummary, looksMerged } from '../table/rows';
import { isRankedApart } from './contest-columns';
import type { Findings } from './findings';
import { Look, lookOf } from './likely-score';
import { compareWithScores, readRank } from './ranks';
import { PROVINCE_ROLE, SCORE_ROLE } from './roles';
import { severalContests } from './several-contests';

/** Words that make a column another way to write the same province. */
const SHORT_FORM = anyWordOf('code id iso abbr* flag url link код');

const CHECKS: readonly ((findings: Findings) => Remark | undefined)[] = [
  severalContests,
  scoreCounts,
  rankDisagrees,
  risingResult,
  unrankedRows,
  summaryRow,
  otherProvince,
  otherScore,
  unnamedParts,
  skippedMergedCells,
  sortedByProvince,
];

/** Asks for every check of an olympiad's table. Each runs only if the notices are read. */
export function warnOfOlympiad(findings: Findings): void {
  const { table, kept } = findings.ledger;
  if (kept.length > 0) for (const check of CHECKS) table.reading.warn(() => check(findings));
}

function scoreCounts(findings: Findings): Remark | undefined {
  const { columns, order } = findings;
  if (order.role !== 'score' || !isCounting(findings)) return undefined;
  const { table } = columns;
  return {
    code: InputNoticeCode.RANK_DISAGREES,
    line: table.topLine,
    column: order.column,
    path: columns.path('rank'),
    text: (wording) =>
      `The score in ${table.describe(order.column)} looks like row numbers or places, and the highest won, so the ` +
      `ranking may be upside down. Choose another score or, if 1 is the best, ${say(columns.choosing('rank'), wording)}.`,
  };
}

function isCounting({ columns, order, values }: Findings): boolean {
  if (order.role !== 'score') return false;
  if (values.length > 2 && values.every((value, index) => value === index + 1)) return true;
  return (
    columns.fit(SCORE_ROLE, order.column) < Fit.LOOSE && lookOf(columns.table, order.column) <= Look.PLACES
  );
}

/** `Result` may as well be a time, and then rises down a list of results. */
function risingResult({ columns, order, rankings }: Findings): Remark | undefined {
  const { table } = columns;
  if (order.role !== 'score' || columns.isChosen('score') || rankings.length > 0) return undefined;
  const { column } = order;
  if (columns.fit(SCORE_ROLE, column) >= Fit.LOOSE || !table.headings[column].hasAny(['result', 'результат']))
    return undefined;
  if (lookOf(table, column) !== Look.RISING) return undefined;
  return {
    code: InputNoticeCode.RANK_DISAGREES,
    line: table.topLine,
    column,
    path: columns.path('rank'),
    text: (wording) =>
      `The highest value in ${table.describe(column)} won, but the values rise down the table, as times or places do. ` +
      `If lower is better, the table needs a column of places: ${say(columns.choosing('rank'), wording)}.`,
  };
}

function rankDisagrees(findings: Findings): Remark | undefined {
  const { columns, order, rankings, province } = findings;
  if (order.role !== 'score' || rankings.length === 0 || isCounting(findings)) return undefined;
  const disagreements = rankings
    .filter(({ ranked }) => !isRankedApart(columns, ranked, province))
    .map(({ column, ranked }) => ({ column, ...compareWithScores(ranked) }));
  if (disagreements.length === 0 || disagreements.some((each) => !each.overtakes && !each.losesTie))
    return undefined;

  const { table } = columns;
  const [{ column, overtakes, losesTie }] = disagreements;
  const line = (overtakes ?? losesTie)?.line;
  return {
    code: InputNoticeCode.RANK_DISAGREES,
    line,
    column,
    path: columns.path('rank'),
    text: (wording) =>
      `Ranked by ${table.describe(order.column)}, but ${table.describe(column)} ` +
      `${overtakes ? 'orders the rows otherwise' : 'breaks ties that it leaves'}, as on line ${line}. ` +
      `To follow the table's own ranks, ${say(columns.choosing('rank', column), wording)}.`,
  };
}

function unrankedRows({ ledger, rankings, order }: Findings): Remark | undefined {
  const { table, kept } = ledger;
  if (order.role !== 'score' || rankings.length === 0) return undefined;
  const [{ column }] = rankings;
  const unranked = kept.filter((row) => readRank(row.cell(column)) === undefined);
  if (unranked.length === 0) return undefined;
  const cells = [...new Set(unranked.map((row) => row.cell(column)))];
  const filter = table.filterExample(column, 'isNot', cells);
  const example = cells.find(Boolean);
  return {
    code: InputNoticeCode.UNRANKED_ROWS,
    line: unranked[0].line,
    column,
    path: ['where'],
    text: (wording) =>
      `Counted ${counted(unranked.length, 'row')} with ${example ? `no place, but a word such as ${quote(example)},` : 'no place'} ` +
      `in ${table.describe(column)} like any other, by score. If such rows should not count, ${wording.filterRows(filter)}.`,
  };
}

function summaryRow({ ledger, names }: Findings): Remark | undefined {
  const row = ledger.kept.find((each) => isSummary(nameAt(each, names) ?? ''));
  const column = names.find((each) => row && row.cell(each));
  if (!row || column === undefined) return undefined;
  const filter = ledger.table.filterExample(column, 'isNot', [row.cell(column)]);
  return {
    code: InputNoticeCode.UNRANKED_ROWS,
    line: row.line,
    column,
    path: ['where'],
    text: (wording) =>
      `Counted ${quote(row.cell(column))} on line ${row.line} as a participant. If it sums up other rows, ${wording.filterRows(filter)}.`,
  };
}

function otherProvince({ columns, ledger, province }: Findings): Remark | undefined {
  return otherColumnFits(columns, PROVINCE_ROLE, province, (other) => {
    if (ledger.table.headings[other].has(SHORT_FORM)) return false;
    return ledger.kept.some(
      (row) => row.cell(other) && foldName(row.cell(other)) !== foldName(row.cell(province)),
    );
  });
}

function otherScore({ columns, ledger, order, values }: Findings): Remark | undefined {
  if (order.role !== 'score') return undefined;
  const { table, kept } = ledger;
  const groupOf = (column: number): string | undefined => {
    const { header, lower } = table.headings[column];
    return lower && header.slice(0, -lower.header.length);
  };
  return otherColumnFits(columns, SCORE_ROLE, order.column, (other) => {
    const isItsPart = groupOf(other) !== undefined && groupOf(other) === groupOf(order.column);
    const numbers = new NumberColumn(table, other, 'any');
    return (
      !isItsPart &&
      lookOf(table, other) > Look.PLACES &&
      kept.some((row, index) => (numbers.at(row) ?? values[index]) !== values[index])
    );
  });
}

/** A header cell that was merged over several columns is saved over the first, which holds only a part of the score. */
function unnamedParts({ columns, order }: Findings): Remark | undefined {
  const { table } = columns;
  if (order.role !== 'score' || columns.isChosen('score')) return undefined;
  const isPart = (column: number): boolean =>
    table.headers.at(column) === '' && new NumberColumn(table, column, 'any').values().length > 0;
  if (!isPart(order.column + 1) || !isPart(order.column + 2)) return undefined;
  return {
    code: InputNoticeCode.OTHER_COLUMN_FITS,
    line: table.topLine,
    column: order.column + 1,
    path: columns.path('score'),
    text: (wording) =>
      `The columns after ${table.describe(order.column)} hold numbers and have no header, so it may be only the first ` +
      `part of the score. To settle it, ${say(columns.choosing('score'), wording)}.`,
  };
}

function skippedMergedCells({ ledger, province }: Findings): Remark | undefined {
  const { table, skipped } = ledger;
  const first = [...skipped].find(([, { column }]) => column === province)?.[0];
  if (!first || !looksMerged(table.rows, province)) return undefined;
  const text =
    `The rows that were skipped for lack of a province may belong to the one above them: ${table.describe(province)} ` +
    'seems to have merged cells. Unmerge them, and fill in every row.';
  return { code: InputNoticeCode.UNRANKED_ROWS, line: first.line, column: province, text };
}

/** A list in the alphabetical order of its provinces is a register, not a ranking. */
function sortedByProvince({ columns, ledger, order, province }: Findings): Remark | undefined {
  if (order.role !== 'rows') return undefined;
  const names = ledger.kept.map((row) => foldName(row.cell(province)));
  const isSorted = names.every((name, index) => index === 0 || name >= names[index - 1]);
  if (!isSorted || new Set(names).size < 5 || /\d/.test(names[0])) return undefined;
  const text =
    'The rows were ranked in their order, but they are sorted by province. Add a column of scores or places.';
  return {
    code: InputNoticeCode.RANK_DISAGREES,
    line: ledger.table.topLine,
    column: province,
    path: columns.path('score'),
    text,
  };
}
