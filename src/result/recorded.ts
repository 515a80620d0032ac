import type { Finding } from '../diagnostics/finding';
import { counted, listed, quote, shorten } from '../diagnostics/phrases';
import type { Reading } from '../diagnostics/reading';
import type { Declarations, ValuesOf } from '../options/option';
import { groupBy, skipIncompleteRows, type TEXT_OPTIONS, type ViewOptions } from '../options/table-options';
import { listColumns } from '../table/column';
import { LEFT_OUT, type ProblemName, problemOf, resemblesVerdict, SKIPPED } from '../table/marks';
import type { Table } from '../table/table';
import { View } from '../table/view';
import { applyPhrases, phrasesIn } from './options';

const LONGEST_PHRASE = 200;

/** What tells one problem's result files from another's, and says what they can record. */
export interface Problem {
  readonly name: ProblemName;
  readonly options: Declarations;
}

export interface TextOptions extends ViewOptions, ValuesOf<typeof TEXT_OPTIONS> {}

/**
 * The request, with what it leaves open filled from the options that its table records. Only a result file has any.
 * @param canGroup Whether the caller can take an answer for each group. If not, a recorded grouping is a question.
 */
export function withRecorded<Own extends TextOptions>(
  table: Table,
  problem: Problem,
  reading: Reading<Own>,
  canGroup: boolean,
): Own {
  const headers = table.verdictColumns.map(({ header }) => header);
  if (reading.request.useRecordedOptions === false || (problemOf(headers) ?? problem.name) !== problem.name)
    return reading.request;

  const isSkip = (mark: string): boolean => mark.startsWith(SKIPPED) || mark.startsWith(LEFT_OUT);
  // The marks on its rows are the record of this option.
  const skips =
    'skipIncompleteRows' in problem.options &&
    headers.length > 0 &&
    table.rows.some((row) => isSkip(table.markOf(row)));
  const phrases = [...phrasesIn(headers), ...(skips ? skipIncompleteRows.describe(true) : [])];
  const { request, applied, unread } = applyPhrases(problem.options, phrases, reading.request);
  const held = canGroup ? [] : (request.groupBy ?? []);
  const said = applied.filter((phrase) => !groupBy.describe(held).includes(phrase));
  const text = `Applied the options that this result file records: ${listPhrases(said)}.`;
  if (said.length > 0)
    reading.inform(() => ({ code: 'OPTIONS_APPLIED', text, path: ['useRecordedOptions'] }));
  reading.ask(() => unreadOptions(table, unread) ?? alteredMark(table));
  if (held.length === 0) return request;

  // Nothing else is worth asking about rows that may not belong together.
  reading.ask(() => recordedGroups(new View(table, reading.afresh(), request)));
  reading.settle(request.accept ?? []);
  const isOneContest = reading.accepted.includes('RECORDED_GROUPS');
  return {
    ...request,
    groupBy: null,
    accept: isOneContest ? [...(request.accept ?? []), 'SEVERAL_CONTESTS'] : request.accept,
  };
}

export function listPhrases(phrases: readonly string[]): string {
  return phrases.map((phrase) => shorten(phrase, LONGEST_PHRASE)).join('; ');
}

function recordedGroups(view: View): Finding | undefined {
  const { length } = view.grouping.firsts;
  if (length < 2) return undefined;
  return {
    code: 'RECORDED_GROUPS',
    at: view.table.at(view.groupBy[0]),
    path: ['groupBy'],
    text: `This result file was judged in ${counted(length, 'group')}, by ${listColumns(view.groupBy)}.`,
    choices: () => [view.choice('Judge each apart, as its sender did', { groupBy: view.options.groupBy })],
    ifAccepted: 'Judge all of its rows as one contest',
  };
}

function unreadOptions(table: Table, unread: readonly string[]): Finding | undefined {
  if (unread.length === 0) return undefined;
  const text = `The header records ${listed(unread, quote)} as an option, which is not understood and cannot be applied.`;
  return { code: 'UNREAD_OPTIONS', at: table.at(), text, ifAccepted: 'Judge without it' };
}

/** With its mark in capitals or other brackets, a result's column is taken for one of the user's own. */
function alteredMark(table: Table): Finding | undefined {
  const column = table.ownColumns.find(({ header }) => resemblesVerdict(header));
  if (!column) return undefined;
  const text =
    `The header of ${column.label} is a result file's, but was changed, so any options that the file records are not applied. ` +
    'Use the file as it was sent.';
  return {
    code: 'UNREAD_OPTIONS',
    at: table.at(column),
    text,
    ifAccepted: 'Judge it as a table like any other',
  };
}
