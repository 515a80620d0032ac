import { listed, quote } from './phrases';

/** The way to an argument, or to a part of one. */
export type Path = readonly (string | number)[];

/** Keeps the rows whose cell in a column is one of some values, or is none of them. */
export interface RowFilter {
  readonly column: string;
  readonly is?: readonly string[] | null;
  readonly isNot?: readonly string[] | null;
}

/** How messages refer to the caller's options: as GraphQL arguments, as a command's flags, or in plain words. */
export interface Wording {
  argument(path: Path): string;
  /** Ends an instruction with the option that carries it out: " with skipIncompleteRows". */
  using(path: Path): string;
  /** The instruction to give a role to a column. The path ends in the role. */
  chooseColumn(path: Path, example?: string): string;
  /** The instruction to filter the first table. */
  filterRows(filter: RowFilter): string;
  /** The instruction to judge the rows in groups. */
  groupRows(columns: readonly string[]): string;
}

/** Text that may have to name the caller's options. */
export type Sentence = string | ((wording: Wording) => string);

export interface Worded {
  /** For the caller, in the terms that they call in. */
  readonly message: string;
  /** The same for an end user, without those terms. */
  readonly summary: string;
}

export function say(sentence: Sentence, wording: Wording): string {
  return typeof sentence === 'string' ? sentence : sentence(wording);
}

export function word(sentence: Sentence, wording: Wording): Worded {
  if (typeof sentence === 'string') return { message: sentence, summary: sentence };
  return { message: sentence(wording), summary: capitalised(sentence(PLAIN_WORDING)) };
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function dotted(path: Path): string {
  return path
    .map((step, depth) => (typeof step === 'number' ? `[${step}]` : depth ? `.${step}` : step))
    .join('');
}

export const GRAPHQL_WORDING: Wording = {
  argument: dotted,
  using: (path) => ` with ${dotted(path)}`,
  chooseColumn(path, example = '#N') {
    const literal = path.slice(1).reduceRight((inner, step) => `{ ${step}: ${inner} }`, quote(example));
    return `set ${dotted(path)} to a header or a position, as in ${path[0]}: ${literal}`;
  },
  filterRows({ column, is, isNot }) {
    const values = (is ?? isNot ?? []).map((value) => JSON.stringify(value)).join(', ');
    return `use where: [{ column: ${quote(column)}, ${is ? 'is' : 'isNot'}: [${values}] }]`;
  },
  groupRows: (columns) => `use groupBy: [${columns.map(quote).join(', ')}] in the ByGroup query`,
};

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
function plainArgument(path: Path): string {
  const [name, next] = [plainName(path.at(0) ?? ''), path.at(1)];
  if (next === undefined) return `the ${name}`;
  const rest = path.slice(2);
  if (name === 'columns') return `the ${next} column`;
  if (name === 'rubric') return `${rest.length ? `the ${rest[0]} end of ` : ''}the ${plainName(next)} range`;
  if (typeof next !== 'number') return `${plainArgument(path.slice(1))} of the ${name}`;
  const item = name.endsWith('s') ? `${name.slice(0, -1)} ${next + 1}` : `entry ${next + 1} of the ${name}`;
  return rest.length ? `${plainArgument(rest)} of ${item}` : item;
}

export const PLAIN_WORDING: Wording = {
  argument: plainArgument,
  using: () => '',
  chooseColumn: (path, example) =>
    `choose ${plainArgument(path)}${example ? `, such as ${quote(example)}` : ''}`,
  filterRows({ column, is, isNot }) {
    const values = listed(is ?? isNot ?? [], (value) => (value ? quote(value) : 'empty'), 8, 'or');
    return `${is ? 'keep only' : 'leave out'} the rows where ${quote(column)} is ${values}`;
  },
  groupRows: (columns) => `group the rows by ${listed(columns, quote)}`,
};
