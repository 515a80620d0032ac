import { foldName } from '../../diagnostics/folding';
import type { Finding } from '../../diagnostics/finding';
import type { Choice } from '../../diagnostics/issues';
import type { Column } from '../../table/column';
import { gravest } from '../../table/other-column';
import { Fit } from '../../table/role';
import { isDayNumber } from '../../table/spoilt-cells';
import { isRankedApart } from './contest-columns';
import { Look, lookOf, otherScores } from './likely-score';
import { orderBy } from './order';
import { changesByOrder } from './changes';
import { PlaceColumn, readPlace } from './places';
import { compareWithScores, rankedRows } from './ranks';
import type { Contest } from './results';
import { SCORE_ROLE } from './roles';
import { severalContests } from './several-contests';
import { summaryRow, unrankedRows } from './unranked';

const FAR_BELOW_DAYS = 2000;
const IN_ORDER = 'The rows are in order, best first';
const CHECKS = [
  severalContests,
  upsideDown,
  rankDisagrees,
  unrankedRows,
  summaryRow,
  dayNumber,
  allZero,
  unnamedPlaces,
  sortedByProvince,
];

/** Asks about whatever could make the ranking of these rows wrong. */
export function checkContest(contest: Contest): Finding[] {
  return CHECKS.flatMap((check) => check(contest) ?? []);
}

/** Offers the score's column as the rank, if it could hold places, and then other scores. */
function upsideDown(contest: Contest): Finding | undefined {
  const { view, order, judged, isConfirmed } = contest;
  if (order.role !== 'score' || isConfirmed) return undefined;
  const { column } = order;
  if (!isCounting(contest, column) && !isRisingResult(contest, column)) return undefined;
  const text =
    `The score in ${column.label} looks like row numbers, places or times, so the ranking may be upside down. ` +
    'If lower is better, the table needs a column of places.';
  const choices = (): Choice[] => [
    ...view.choosing('rank', judged.every(column.reader(readPlace)) ? [column] : []),
    ...view.choosing('score', otherScores(view)),
  ];
  return {
    ...view.finding('RANK_DISAGREES', column, 'rank', text),
    choices,
    ifAccepted: 'The highest value wins',
  };
}

function isCounting({ view, ledger, values }: Contest, column: Column): boolean {
  if (values.length > 2 && values.every((value, index) => value === index + 1)) return true;
  return SCORE_ROLE.fit(column) < Fit.LOOSE && lookOf(view, column, ledger.rows) <= Look.PLACES;
}

/** `Result` may as well be a time, and then rises down a list of results. */
function isRisingResult({ view, ledger, rankings }: Contest, column: Column): boolean {
  const isResult = SCORE_ROLE.fit(column) < Fit.LOOSE && column.heading.hasAny(['result', 'результат']);
  return (
    isResult &&
    !view.chosen.has('score') &&
    rankings.length === 0 &&
    lookOf(view, column, ledger.rows) === Look.RISING
  );
}

function rankDisagrees(contest: Contest): Finding | undefined {
  const { view, others, order, rankings, province } = contest;
  if (order.role !== 'score' || rankings.length === 0 || isCounting(contest, order.column)) return undefined;
  const disagreements = rankings
    .filter(({ ranked }) => !isRankedApart(others, ranked, province))
    .map(({ column, ranked }) => ({ column, ...compareWithScores(ranked) }));
  if (disagreements.some((each) => !each.overtakes && !each.losesTie)) return undefined;

  const mayBeOther = !view.chosen.has('score') && SCORE_ROLE.fit(order.column) !== Fit.EXACT;
  return gravest(
    disagreements,
    ({ column }) => changesByOrder(contest, orderBy(view, 'rank', column)),
    ({ column, overtakes, losesTie }) => {
      const line = (overtakes ?? losesTie)?.line;
      const text =
        `The rows are ranked by ${order.column.label}, but ${column.label} ` +
        `${overtakes ? 'orders them otherwise' : 'breaks ties that it leaves'}, as on line ${line}.`;
      return {
        ...view.finding('RANK_DISAGREES', column, 'rank', text),
        at: { line, column: column.index + 1 },
        choices: () => [
          ...view.choosing('rank', [column]),
          ...view.choosing('score', overtakes && mayBeOther ? otherScores(view) : []),
        ],
        ifAccepted: `Keep the ranking by ${order.column.label}`,
      };
    },
  );
}

/** A date that has lost its format is a number in the forty thousands, and would come first or last. */
function dayNumber({ ledger, order, values, isConfirmed }: Contest): Finding | undefined {
  const at = values.findIndex(isDayNumber);
  if (order.role === 'rows' || at < 0 || isConfirmed) return undefined;
  const others = values.filter((value) => !isDayNumber(value));
  if (others.length === 0 || others.some((value) => value > FAR_BELOW_DAYS)) return undefined;
  const { line } = ledger.kept[at];
  const text =
    `The ${order.role} on line ${line}, ${values[at]}, is far from the others. A spreadsheet may have turned what was typed ` +
    'into a date: format the column as text and type it again.';
  return {
    code: 'SPOILT_VALUES',
    at: order.column.position(ledger.kept[at]),
    text,
    ifAccepted: `It is a real ${order.role}`,
  };
}

/** Formulas that were never calculated are saved as 0. */
function allZero({ view, order, values }: Contest): Finding | undefined {
  if (order.role !== 'score' || values.length < 2 || values.some(Boolean)) return undefined;
  const text =
    `Every score in ${order.column.label} is 0, so everyone shares first place. ` +
    'If they are formulas, recalculate them in a spreadsheet and save the file.';
  return { code: 'SPOILT_VALUES', at: view.table.at(order.column), text, ifAccepted: 'Everyone did score 0' };
}

/** Roman numerals under a header that names no rank. */
function unnamedPlaces({ view, others, ledger, order }: Contest): Finding | undefined {
  if (order.role !== 'rows') return undefined;
  const column = others.any.find((each) => {
    if (!ledger.kept.every(each.reader(readPlace))) return false;
    const ranked = rankedRows(ledger.kept, PlaceColumn.of(view.table, each));
    return (
      ranked.some(({ rank }) => rank === 1) &&
      ranked.some(({ rank }, at) => at > 0 && rank < ranked[at - 1].rank)
    );
  });
  if (!column) return undefined;
  const text = `The rows are ranked in their order, but ${column.label} may hold places.`;
  return { ...view.finding('RANK_DISAGREES', column, 'rank', text, [column]), ifAccepted: IN_ORDER };
}

/** A list in the alphabetical order of its provinces is a register, not a ranking. */
function sortedByProvince({ view, ledger, order, province }: Contest): Finding | undefined {
  if (order.role !== 'rows') return undefined;
  const names = ledger.kept.map(province.reader(foldName));
  const isSorted = names.every((name, index) => index === 0 || name >= names[index - 1]);
  if (!isSorted || new Set(names).size < 5 || /\d/.test(names[0])) return undefined;
  const text =
    'The rows are ranked in their order, but they are sorted by province. Add a column of scores or places.';
  return { ...view.finding('RANK_DISAGREES', province, 'score', text), ifAccepted: IN_ORDER };
}
