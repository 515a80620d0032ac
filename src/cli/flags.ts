import { InvalidArgumentError, Option } from 'commander';
import { type Bounds, METRICS } from '../core/draft/rubric';
import type { Role } from '../formats/table/role';
import { quote } from '../input/phrases';
import type { Wording } from '../input/wording';

const METRIC_NAMES = METRICS.map(({ metric }) => metric.toLowerCase());

/** Makes the services' messages name flags. */
export const FLAG_WORDING: Wording = {
  argument([name, ...rest]) {
    const detail = rest.at(0);
    if (name === 'columns') return `--column ${detail ?? ''}`.trim();
    if (name === 'rubric') return `--range ${METRIC_NAMES[METRICS.findIndex(({ key }) => key === detail)]}`;
    if (name === 'names' && typeof detail === 'number') return `Name ${detail + 1} of --names`;
    return `--${String(name).replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  },
  chooseColumn: (role, column) => `--column ${role}=${quote(column)}`,
};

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

export function columnOption(roles: readonly Role[]): Option {
  const names = roles.map(({ name }) => name);
  const help = `use this column, by header or as #7, for one of ${names.join(', ')}; repeatable`;
  return new Option('--column <role=header>', help).argParser(
    (text, earlier: Record<string, string> | undefined) =>
      addOnce(earlier, ...parsePair(text, names, 'role=header')),
  );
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
