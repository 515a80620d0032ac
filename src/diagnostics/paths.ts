/** The way to an argument, or to a part of one. */
export type Path = readonly (string | number)[];

/** As the API's caller writes it: `players[0].heightCm`. */
export function dottedPath(path: Path): string {
  return path
    .map((step, depth) => (typeof step === 'number' ? `[${step}]` : depth ? `.${step}` : step))
    .join('');
}

const PLAIN_NAMES = new Map([
  ['heightCm', 'height'],
  ['wingspanCm', 'wingspan'],
  ['diplomaPercent', 'diploma percentage'],
  ['join', 'joined table'],
  ['where', 'filters'],
  ['groupBy', 'grouping'],
  ['against', 'appeals'],
]);

function plainName(step: Path[number]): string {
  const name = String(step);
  return PLAIN_NAMES.get(name) ?? name.replace(/(?<=[a-z])[A-Z]/g, ' $&').toLowerCase();
}

/** `players[0].heightCm` as "the height of player 1". */
export function plainPath(path: Path): string {
  const [name, next] = [plainName(path.at(0) ?? ''), path.at(1)];
  if (next === undefined) return `the ${name}`;
  const rest = path.slice(2);
  if (name === 'columns') return `the ${next} column`;
  if (name === 'rubric') return `${rest.length ? `the ${rest[0]} end of ` : ''}the ${plainName(next)} range`;
  if (typeof next !== 'number') return `${plainPath(path.slice(1))} of the ${name}`;
  const item = name.endsWith('s') ? `${name.slice(0, -1)} ${next + 1}` : `entry ${next + 1} of the ${name}`;
  return rest.length ? `${plainPath(rest)} of ${item}` : item;
}
