import { foldName } from '../../diagnostics/folding';
import { InputNoticeCode, type Remark } from '../../diagnostics/notices';
import { say } from '../../diagnostics/wording';
import type { Column } from '../../table/column';
import { anyWordOf } from '../../table/headers';
import { gravest, otherColumnFits, runnersUp } from '../../table/other-column';
import { Look, lookOf } from './likely-score';
import { orderBy, valueAt } from './order';
import { changesByOrder, changesByProvince } from './outcome';
import type { Results } from './results';
import { PROVINCE_ROLE, SCORE_ROLE } from './roles';

/** Words that make a column another way to write the same province. */
const SHORT_FORM = anyWordOf('code id iso abbr* flag url link код');
const CHECKS = [otherProvince, otherScore, unnamedParts, mergedScores, namelessMerges, skippedMergedCells];

/** Asks for every check of the columns that were taken. Each runs only if the notices are read. */
export function warnOfTable(results: Results): void {
  if (results.values.length > 0)
    for (const check of CHECKS) results.binding.reading.warn(() => check(results));
}

function otherProvince(results: Results): Remark | undefined {
  const { binding, ledger, province } = results;
  const others = runnersUp(binding, PROVINCE_ROLE, province).filter(
    (other) =>
      !other.heading.has(SHORT_FORM) &&
      ledger.kept.some(
        (row) => other.cell(row) && foldName(other.cell(row)) !== foldName(province.cell(row)),
      ),
  );
  return gravest(
    others,
    (other) => changesByProvince(results, other),
    (other) => otherColumnFits(binding, 'province', province, other),
  );
}

function otherScore(results: Results): Remark | undefined {
  const { binding, ledger, order, values } = results;
  if (order.role !== 'score') return undefined;
  const upperOf = ({ heading: { header, lower } }: Column): string | undefined =>
    lower && header.slice(0, -lower.header.length);
  const isItsPart = (other: Column): boolean =>
    upperOf(other) !== undefined && upperOf(other) === upperOf(order.column);
  const others = runnersUp(binding, SCORE_ROLE, order.column)
    .filter((other) => !isItsPart(other) && lookOf(binding, other) > Look.PLACES)
    .map((other) => orderBy(binding, 'score', other))
    .filter((other) =>
      ledger.kept.some((row, index) => (valueAt(other, row) ?? values[index]) !== values[index]),
    );
  return gravest(
    others,
    (other) => changesByOrder(results, other),
    (other) => otherColumnFits(binding, 'score', order.column, other.column),
  );
}

/** A header cell that was merged over several columns is saved over the first, which holds only a part of the score. */
function unnamedParts({ binding, order }: Results): Remark | undefined {
  if (order.role !== 'score' || binding.isChosen('score')) return undefined;
  const isPart = (column: Column | undefined): column is Column =>
    column?.header === '' && binding.numbers(column, 'any').values().length > 0;
  const [next, third] = [1, 2].map((steps) => binding.sheet.after(order.column, steps));
  if (!isPart(next) || !isPart(third)) return undefined;
  const leadIn =
    `The columns after ${order.column.label} hold numbers and have no header, so it may be only the first ` +
    'part of the score. To settle it,';
  return binding.advise(InputNoticeCode.OTHER_COLUMN_FITS, next, 'score', leadIn);
}

function mergedScores({ binding, ledger: { kept }, order }: Results): Remark | undefined {
  if (order.role !== 'score' || binding.isChosen('score')) return undefined;
  if (2 * kept.filter((row) => binding.sheet.isMerged(row, [order.column])).length < kept.length)
    return undefined;
  const leadIn = `The cells of ${order.column.label} are merged over several participants, so it may be their team's total. To settle it,`;
  return binding.advise(InputNoticeCode.OTHER_COLUMN_FITS, order.column, 'score', leadIn);
}

/** With no names to go by, a merged row may as well be a teammate who is tied. */
function namelessMerges({ binding, ledger, names }: Results): Remark | undefined {
  const line = ledger.continuing.at(0);
  if (line === undefined || names.length > 0) return undefined;
  const text: Remark['text'] = (wording) =>
    `Took line ${line} for a part of the row above, since its cells are merged with that. If it is another participant, ${say(binding.choosing('name'), wording)}.`;
  return { ...binding.remark(InputNoticeCode.COLUMN_CHOSEN, undefined, 'name', text), line };
}

function skippedMergedCells({ ledger, province }: Results): Remark | undefined {
  const first = [...ledger.skipped].find(([, { column }]) => column === province)?.[0];
  if (!first || !province.looksMerged(ledger.rows)) return undefined;
  const text =
    `The rows that were skipped for lack of a province may belong to the one above them: ${province.label} ` +
    'seems to have merged cells. Unmerge them, and fill in every row.';
  return { code: InputNoticeCode.UNRANKED_ROWS, line: first.line, column: province, text };
}
