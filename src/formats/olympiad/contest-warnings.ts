import { foldName } from '../../input/folding';
import { InputNoticeCode, type Remark } from '../../input/notices';
import { counted, quote } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import { once } from '../../sheet/collections';
import type { Column } from '../../sheet/column';
import { nameAt } from '../../sheet/names';
import { Fit } from '../../sheet/role';
import { isSummary, type Row } from '../../sheet/rows';
import { isRankedApart } from './contest-columns';
import { Look, lookOf } from './likely-score';
import { compareWithScores, readRank } from './ranks';
import { type Findings, findingsOf, type Results } from './results';
import { SCORE_ROLE } from './roles';
import { severalContests } from './several-contests';

const { RANK_DISAGREES, UNRANKED_ROWS } = InputNoticeCode;
const CHECKS = [
  severalContests,
  scoreCounts,
  rankDisagrees,
  risingResult,
  unrankedRows,
  summaryRow,
  sortedByProvince,
];

/** Asks for every check of rows that are ranked together. Each runs only if the notices are read. */
export function warnOfContest(results: Results, reading: Reading): void {
  const findings = once(() => findingsOf(results));
  if (results.values.length > 0) for (const check of CHECKS) reading.warn(() => check(findings()));
}

function scoreCounts(findings: Findings): Remark | undefined {
  const { binding, order } = findings;
  if (order.role !== 'score' || !isCounting(findings)) return undefined;
  const leadIn =
    `The score in ${order.column.label} looks like row numbers or places, and the highest won, so the ` +
    'ranking may be upside down. Choose another score or, if 1 is the best,';
  return binding.advise(RANK_DISAGREES, order.column, 'rank', leadIn);
}

function isCounting({ binding, ledger, order, values }: Findings): boolean {
  if (order.role !== 'score') return false;
  if (values.length > 2 && values.every((value, index) => value === index + 1)) return true;
  return (
    SCORE_ROLE.fit(order.column) < Fit.LOOSE && lookOf(binding, order.column, ledger.rows) <= Look.PLACES
  );
}

/** `Result` may as well be a time, and then rises down a list of results. */
function risingResult({ binding, ledger, order, rankings }: Findings): Remark | undefined {
  if (order.role !== 'score' || binding.isChosen('score') || rankings.length > 0) return undefined;
  const { column } = order;
  if (SCORE_ROLE.fit(column) >= Fit.LOOSE || !column.heading.hasAny(['result', 'результат']))
    return undefined;
  if (lookOf(binding, column, ledger.rows) !== Look.RISING) return undefined;
  const leadIn =
    `The highest value in ${column.label} won, but the values rise down the table, as times or places do. ` +
    'If lower is better, the table needs a column of places:';
  return binding.advise(RANK_DISAGREES, column, 'rank', leadIn);
}

function rankDisagrees(findings: Findings): Remark | undefined {
  const { binding, clues, order, rankings, province } = findings;
  if (order.role !== 'score' || rankings.length === 0 || isCounting(findings)) return undefined;
  const disagreements = rankings
    .filter(({ ranked }) => !isRankedApart(clues, ranked, province))
    .map(({ column, ranked }) => ({ column, ...compareWithScores(ranked) }));
  if (disagreements.length === 0 || disagreements.some((each) => !each.overtakes && !each.losesTie))
    return undefined;

  const [{ column, overtakes, losesTie }] = disagreements;
  const line = (overtakes ?? losesTie)?.line;
  const leadIn =
    `Ranked by ${order.column.label}, but ${column.label} ` +
    `${overtakes ? 'orders the rows otherwise' : 'breaks ties that it leaves'}, as on line ${line}. ` +
    "To follow the table's own ranks,";
  return { ...binding.advise(RANK_DISAGREES, column, 'rank', leadIn, column), line };
}

function unrankedRows(findings: Findings): Remark | undefined {
  const { ledger, rankings, order } = findings;
  if (order.role !== 'score' || rankings.length === 0) return undefined;
  const [{ column }] = rankings;
  const unranked = ledger.kept.filter((row) => readRank(column.cell(row)) === undefined);
  if (unranked.length === 0) return undefined;
  const example = column.filled(unranked).at(0);
  const leadIn =
    `Counted ${counted(unranked.length, 'row')} with ${example ? `no place, but a word such as ${quote(example)},` : 'no place'} ` +
    `in ${column.label} like any other, by score. If such rows should not count,`;
  return adviseLeavingOut(findings, unranked, column, leadIn);
}

function summaryRow(findings: Findings): Remark | undefined {
  const { ledger, names } = findings;
  const row = ledger.kept.find((each) => isSummary(nameAt(each, names) ?? ''));
  const column = row && names.find((each) => each.cell(row));
  if (!column) return undefined;
  const leadIn = `Counted ${quote(column.cell(row))} on line ${row.line} as a participant. If it sums up other rows,`;
  return adviseLeavingOut(findings, [row], column, leadIn);
}

function adviseLeavingOut(
  { binding }: Findings,
  rows: readonly Row[],
  column: Column,
  leadIn: string,
): Remark {
  const filter = binding.sheet.filterExample(column, 'isNot', [
    ...new Set(rows.map((row) => column.cell(row))),
  ]);
  const text: Remark['text'] = (wording) => `${leadIn} ${wording.filterRows(filter)}.`;
  return { code: UNRANKED_ROWS, line: rows[0].line, column, path: ['where'], text };
}

/** A list in the alphabetical order of its provinces is a register, not a ranking. */
function sortedByProvince({ binding, ledger, order, province }: Findings): Remark | undefined {
  if (order.role !== 'rows') return undefined;
  const names = ledger.kept.map(province.reader(foldName));
  const isSorted = names.every((name, index) => index === 0 || name >= names[index - 1]);
  if (!isSorted || new Set(names).size < 5 || /\d/.test(names[0])) return undefined;
  const text =
    'The rows were ranked in their order, but they are sorted by province. Add a column of scores or places.';
  return binding.remark(RANK_DISAGREES, province, 'score', text);
}
