import { METRICS } from '../core/draft/rubric';
import { shorten } from '../diagnostics/phrases';
import type { Path, Wording } from '../diagnostics/wording';
import { METRIC_NAMES } from './flags';

function flag(path: Path, prefix = '--'): string {
  const [name, detail] = [String(path[0]), path.at(1)];
  if (name === 'join' && (detail === 'columns' || detail === 'where')) return flag(path.slice(1), '--join-');
  if (name === 'columns') return `${prefix}column ${detail ?? ''}`.trim();
  if (name === 'rubric') return `--range ${METRIC_NAMES[METRICS.findIndex(({ key }) => key === detail)]}`;
  if (name === 'names' && typeof detail === 'number') return `Name ${detail + 1} of --names`;
  return prefix + name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** A suggestion gets pasted into a shell, where no header or value of a file may run as a command. */
function shellWord(text: string, isAlwaysQuoted = false): string {
  if (/["$`!\\]/.test(text)) return `'${text.replaceAll("'", `'\\''`)}'`;
  return isAlwaysQuoted || /[^\p{L}\d=._-]/u.test(text) ? `"${text}"` : text;
}

/** Makes the services' messages name flags. */
export const FLAG_WORDING: Wording = {
  argument: flag,
  using: (path) => ` with ${flag(path)}`,
  chooseColumn: (path, example = '#N') =>
    `set ${flag(path)} to a header or a position, as in ${flag(path)}=${shellWord(shorten(example), true)}`,
  filterRows: ({ column, is, isNot }) =>
    `use ${(is ?? isNot ?? []).map((value) => `--where ${shellWord(`${column}${is ? '=' : '!='}${value}`)}`).join(' ')}`,
  groupRows: (columns) => `use ${columns.map((column) => `--group-by ${shellWord(column)}`).join(' ')}`,
};
