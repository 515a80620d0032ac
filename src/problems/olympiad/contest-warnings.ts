import { foldName } from '../../diagnostics/folding';
import { InputNoticeCode, type Remark } from '../../diagnostics/notices';
import type { Reading } from '../../diagnostics/reading';
import { once } from '../../table/collections';
import { gravest } from '../../table/other-column';
import { Fit } from '../../table/role';
import { isDayNumber } from '../../table/spoilt-cells';
import { isRankedApart } from './contest-columns';
import { Look, lookOf } from './likely-score';
import { orderBy } from './order';
import { changesByOrder } from './outcome';
import { PlaceColumn, readPlace } from './places';
import { compareWithScores, rankedRows } from './ranks';
import { type Findings, findingsOf, type Results } from './results';
import { SCORE_ROLE } from './roles';
import { severalContests } from './several-contests';
import { summaryRow, unrankedRows } from './unranked';

const { RANK_DISAGREES } = InputNoticeCode;
const FAR_BELOW_DAYS = 2000;
const CHECKS = [
  severalContests,
  scoreCounts,
  rankDisagrees,
  risingResult,
  unrankedRows,
  summaryRow,
  dayNumber,
  allZero,
  unnamedPlaces,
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
  if (disagreements.some((each) => !each.overtakes && !each.losesTie)) return undefined;

  return gravest(
    disagreements,
    ({ column }) => changesByOrder(findings, orderBy(binding, 'rank', column)),
    ({ column, overtakes, losesTie }) => {
      const line = (overtakes ?? losesTie)?.line;
      const leadIn =
        `Ranked by ${order.column.label}, but ${column.label} ` +
        `${overtakes ? 'orders the rows otherwise' : 'breaks ties that it leaves'}, as on line ${line}. ` +
        "To follow the table's own ranks,";
      return { ...binding.advise(RANK_DISAGREES, column, 'rank', leadIn, column), line };
    },
  );
}

/** A date that has lost its format is a number in the forty thousands, and would come first or last. */
function dayNumber({ ledger, order, values }: Findings): Remark | undefined {
  const at = values.findIndex(isDayNumber);
  if (order.role === 'rows' || at < 0) return undefined;
  const others = values.filter((value) => !isDayNumber(value));
  if (others.length === 0 || others.some((value) => value > FAR_BELOW_DAYS)) return undefined;
  const { line } = ledger.kept[at];
  const text =
    `The ${order.role} on line ${line}, ${values[at]}, is far from the others. A spreadsheet may have turned what was typed ` +
    'into a date: format the column as text and type it again.';
  return { code: RANK_DISAGREES, line, column: order.column, text };
}

/** Formulas that were never calculated are saved as 0. */
function allZero({ order, values }: Findings): Remark | undefined {
  if (order.role !== 'score' || values.length < 2 || values.some(Boolean)) return undefined;
  const text =
    `Every score in ${order.column.label} is 0, so everyone shares first place. ` +
    'If they are formulas, recalculate them in a spreadsheet and save the file.';
  return { code: InputNoticeCode.TIED_SCORES, column: order.column, text };
}

/** Roman numerals under a header that names no rank. */
function unnamedPlaces({ binding, clues, ledger, order }: Findings): Remark | undefined {
  if (order.role !== 'rows') return undefined;
  const column = clues.any.find((each) => {
    if (!ledger.kept.every(each.reader(readPlace))) return false;
    const ranked = rankedRows(ledger.kept, PlaceColumn.of(binding.sheet, each));
    return (
      ranked.some(({ rank }) => rank === 1) &&
      ranked.some(({ rank }, at) => at > 0 && rank < ranked[at - 1].rank)
    );
  });
  if (!column) return undefined;
  const leadIn = `The rows were ranked in their order, but ${column.label} may hold places. To follow those,`;
  return binding.advise(RANK_DISAGREES, column, 'rank', leadIn, column);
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
