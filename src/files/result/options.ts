import type { RowFilter } from '../../diagnostics/wording';
import { VERDICT_MARK } from './marks';

/** The options that decided a result. A column is named as in the result file: by its header, or as "#7". */
export interface RecordedOptions {
  /** By the metric's name in lower case. Lengths are in centimetres. */
  readonly ranges?: Readonly<Record<string, { readonly low: number; readonly high: number }>>;
  readonly diplomaPercent?: number;
  readonly names?: readonly string[];
  /** By role. */
  readonly columns?: Readonly<Record<string, string>>;
  readonly where?: readonly RowFilter[];
  readonly groupBy?: readonly string[];
  /** Only for a reader to see, since the joined values are in the file. */
  readonly joinWhere?: readonly RowFilter[];
}

/** Each option is the header of an empty column, where sorting or deleting rows cannot lose it. */
const OPTION = 'Option: ';
const JOINED = 'in the joined table, ';
const MOST_OPTIONS = 100;
const STRING = /"(?:[^"\\]|\\.)*"?/g;
// In these, $ stands for a text in quotes.
const RANGE = /^(height|wingspan|points|rebounds|assists) range (\S+) to (\S+)(?: cm)?$/;
const PERCENTAGE = /^diploma percentage (\S+)$/;
const COLUMN = /^(height|wingspan|points|rebounds|assists|games|name|province|score|rank) from column \$$/;
const LIST = /^(names|group by) \$(?:, \$)*$/;
const FILTER = new RegExp(
  String.raw`^(${JOINED})?(keep|leave out) rows where \$ is (?:nothing|\$(?: or \$)*)$`,
);

/** Each option in words. `readOptions` must go on reading every form that has ever been written. */
export function describeOptions(options: RecordedOptions): string[] {
  const {
    ranges = {},
    diplomaPercent,
    names,
    columns = {},
    where = [],
    groupBy = [],
    joinWhere = [],
  } = options;
  const phrases = [
    ...Object.entries(ranges).map(
      ([metric, { low, high }]) =>
        `${metric} range ${low} to ${high}${metric === 'height' || metric === 'wingspan' ? ' cm' : ''}`,
    ),
    diplomaPercent === undefined ? [] : `diploma percentage ${diplomaPercent}`,
    names ? `names ${quoted(names)}` : [],
    ...Object.entries(columns).map(([role, column]) => `${role} from column ${quoted([column])}`),
    ...where.map(describeFilter),
    groupBy.length > 0 ? `group by ${quoted(groupBy)}` : [],
    ...joinWhere.map((filter) => JOINED + describeFilter(filter)),
  ];
  return [...new Set(phrases.flat())];
}

export function optionHeaders(options: RecordedOptions): string[] {
  return describeOptions(options).map((phrase) => OPTION + phrase + VERDICT_MARK);
}

export function isOptionHeader(header: string): boolean {
  return header.startsWith(OPTION) && header.endsWith(VERDICT_MARK);
}

/** The options among a table's headers, and the words of any that cannot be read. */
export function readOptions(headers: readonly string[]): { options: RecordedOptions; unread: string[] } {
  let options: RecordedOptions = {};
  const unread = headers
    .filter(isOptionHeader)
    .map((header) => header.slice(OPTION.length, -VERDICT_MARK.length))
    .filter((phrase, index) => {
      const added = index < MOST_OPTIONS ? readOption(phrase, options) : undefined;
      options = { ...options, ...added };
      return !added;
    });
  return { options, unread };
}

function readOption(phrase: string, earlier: RecordedOptions): RecordedOptions | undefined {
  const texts = textsIn(phrase);
  if (!texts) return undefined;
  const [column = '', ...values] = texts;
  const match = (form: RegExp): (string | undefined)[] =>
    form.exec(phrase.replace(STRING, '$'))?.slice(1) ?? [];

  const [metric, low, high] = match(RANGE);
  if (metric && Number.isFinite(Number(low) + Number(high)))
    return { ranges: { ...earlier.ranges, [metric]: { low: Number(low), high: Number(high) } } };
  const diplomaPercent = Number(match(PERCENTAGE)[0]);
  if (Number.isFinite(diplomaPercent)) return { diplomaPercent };
  const [role] = match(COLUMN);
  if (role) return { columns: { ...earlier.columns, [role]: column } };
  const [list] = match(LIST);
  if (list) return list === 'names' ? { names: texts } : { groupBy: texts };
  const [joined, verb] = match(FILTER);
  if (!verb) return undefined;
  const key = joined ? 'joinWhere' : 'where';
  return { [key]: [...(earlier[key] ?? []), { column, [verb === 'keep' ? 'is' : 'isNot']: values }] };
}

function textsIn(phrase: string): string[] | undefined {
  try {
    const texts = JSON.parse(`[${phrase.match(STRING)?.join() ?? ''}]`) as string[];
    return phrase.replace(STRING, '').includes('$') ? undefined : texts;
  } catch {
    return undefined;
  }
}

function describeFilter({ column, is, isNot }: RowFilter): string {
  const values = quoted(is ?? isNot ?? [], ' or ') || 'nothing';
  return `${is ? 'keep' : 'leave out'} rows where ${quoted([column])} is ${values}`;
}

function quoted(texts: readonly string[], separator = ', '): string {
  return texts.map((text) => JSON.stringify(text)).join(separator);
}
