import type { RowFilterInput } from '../generated/graphql';
import { firstLines, updateSource } from './sources';
import { type Choices, NO_CHOICES, type Source, type SourceName, useStore } from './store';

/** A table with other headers gets no choices. They stay stored, so an undo brings them back with the text. */
export function choicesOf({ text, choices }: Source): Choices {
  return firstLines(text).includes(choices.headerLine) ? choices : NO_CHOICES;
}

/** @param headers The table's, as the server read them. They tell which line the choices belong to. */
export function choose(
  name: SourceName,
  headers: readonly string[],
  change: (choices: Choices) => Partial<Choices>,
): void {
  const source = useStore.getState().sources[name];
  // In a header of two rows, the last word is the lower row's.
  const words = headers.flatMap((header) => /\S+$/.exec(header) ?? []);
  const countIn = (line: string): number => words.filter((word) => line.includes(word)).length;
  const [headerLine = ''] = firstLines(source.text)
    .filter((line) => line.trim())
    .toSorted((a, b) => countIn(b) - countIn(a));
  const choices = choicesOf(source);
  updateSource(name, { choices: { ...choices, ...change(choices), headerLine } });
}

export interface TableArguments {
  readonly text: string;
  readonly columns: Record<string, string>;
  readonly where: RowFilterInput[];
}

export function tableArguments(source: Source): TableArguments {
  const { columns, filters } = choicesOf(source);
  return {
    text: source.text,
    columns: Object.fromEntries(Object.entries(columns).map(([role, position]) => [role, `#${position}`])),
    where: filters
      .filter(({ values }) => values.length > 0)
      .map(({ position, keeps, values }) => ({ column: `#${position}`, [keeps ? 'is' : 'isNot']: values })),
  };
}
