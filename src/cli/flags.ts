import { InvalidArgumentError, Option } from 'commander';
import { type Bounds, type CustomRanges, METRICS } from '../core/draft/rubric';
import type { RowFilter } from '../diagnostics/wording';

export const METRIC_NAMES = METRICS.map(({ metric }) => metric.toLowerCase());

export interface Flags {
  readonly format?: 'contest' | 'table' | 'json' | 'csv';
  readonly recordedOptions: boolean;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly skipHiddenRows?: boolean;
  readonly column?: Readonly<Record<string, string>>;
  readonly where?: readonly RowFilter[];
  readonly groupBy?: readonly string[];
  readonly skipIncompleteRows?: boolean;
  readonly range?: CustomRanges;
  readonly join?: string;
  readonly joinColumn?: Readonly<Record<string, string>>;
  readonly joinWhere?: readonly RowFilter[];
  readonly joinSheet?: string;
  readonly joinEncoding?: string;
  readonly names?: readonly string[];
  readonly diplomaPercent?: number;
  readonly appealLimit: number;
}

export function parseNumber(text: string): number {
  if (!/^-?(?:\d+\.?\d*|\.\d+)$/.test(text.trim()))
    throw new InvalidArgumentError('It must be a number, such as 12.5.');
  return Number(text);
}

export function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  return Number(text);
}

/** Splits `name=value`, where the name is one of `names`. */
function parsePair(text: string, names: readonly string[], shape: string): [name: string, value: string] {
  const [, name = '', value = ''] = /^([^=]*)=(.+)$/s.exec(text) ?? [];
  if (!names.includes(name))
    throw new InvalidArgumentError(`It must be ${shape}, starting with one of ${names.join(', ')}.`);
  return [name, value];
}

function addOnce<Value>(
  earlier: Record<string, Value> | undefined,
  key: string,
  value: Value,
): Record<string, Value> {
  if (earlier && key in earlier) throw new InvalidArgumentError('That one is already given.');
  return { ...earlier, [key]: value };
}

export function columnOption(flag: string, roles: readonly string[], table = 'this column'): Option {
  const help = `use ${table}, by header or as #7, for one of ${roles.join(', ')}; repeatable`;
  return new Option(`${flag} <role=header>`, help).argParser(
    (text, earlier: Record<string, string> | undefined) =>
      addOnce(earlier, ...parsePair(text, roles, 'role=header')),
  );
}

/** Values given for one column in the same way make one filter, so `Year=2030` and `Year=2031` keep both years. */
export function whereOption(flag: string, rows = 'rows'): Option {
  const help = `keep the ${rows} that have this value, or with != those that do not; repeatable`;
  return new Option(`${flag} <column=value>`, help).argParser(
    (text, earlier: RowFilter[] | undefined = []) => {
      const match = /^(.+?)(!?=)(.*)$/s.exec(text);
      if (!match)
        throw new InvalidArgumentError("It must be column=value or 'column!=value', such as Year=2030.");
      const [, column, operator, value] = match;
      const list = operator === '=' ? 'is' : 'isNot';
      const same = earlier.find((filter) => filter.column === column && filter[list]);
      return [
        ...earlier.filter((filter) => filter !== same),
        { column, [list]: [...(same?.[list] ?? []), value] },
      ];
    },
  );
}

export function groupByOption(): Option {
  const help = 'judge each value of this column apart, as a table unless --format says otherwise; repeatable';
  return new Option('--group-by <column>', help).argParser((text, earlier: string[] | undefined = []) => [
    ...new Set([...earlier, text]),
  ]);
}

export function rangeOption(): Option {
  const help = `grade one of ${METRIC_NAMES.join(', ')} against this range, lengths in centimetres; repeatable`;
  return new Option('--range <metric=low:high>', help).argParser(
    (text, earlier: Record<string, Bounds> | undefined) => {
      const [name, value] = parsePair(text, METRIC_NAMES, 'metric=low:high');
      const ends = value.split(':');
      if (ends.length !== 2)
        throw new InvalidArgumentError('It must be metric=low:high, such as points=12:22.');
      const [low, high] = ends.map(parseNumber);
      return addOnce(earlier, METRICS[METRIC_NAMES.indexOf(name)].key, { low, high });
    },
  );
}
