import { ArgsType, Field, InputType } from 'type-graphql';
import { InputNoticeCode } from '../../diagnostics/codes';
import { sum } from '../../diagnostics/collections';
import { grouped } from '../../diagnostics/phrases';
import type { RowFilter } from '../../options/table-options';
import { MOST_GROUP_COLUMNS, MOST_GROUPS } from '../../table/groups';

/** The units of work in checking a table: for each character, each value and cell of a filter, and each group that it could have. */
const CHECKING = { character: 1 / 16, value: 8, cell: 2, group: 60 };
/** A text's first rows are searched for a header under every delimiter, so they cost a unit a character. */
const SEARCHED_CHARACTERS = 8192;

interface Text {
  readonly text: string;
  readonly where?: readonly RowFilter[] | null;
  readonly join?: Text | null;
  readonly groupBy?: unknown;
}

function checking({ text, where, groupBy }: Text): number {
  const perLine = (where?.length ?? 0) * CHECKING.cell + (groupBy ? CHECKING.group : 0);
  return (
    Math.min(text.length, SEARCHED_CHARACTERS) +
    Math.floor(text.length * CHECKING.character) +
    sum(where ?? [], ({ is, isNot }) => (is ?? isNot ?? []).length * CHECKING.value) +
    (perLine && perLine * text.split(/[\r\n]+/, MOST_GROUPS).length)
  );
}

/** What a query of a text costs besides reading that. */
export const CHECKS = {
  work: (_: unknown, given: Text): number => checking(given) + (given.join ? checking(given.join) : 0),
};

export const COLUMN_CHOICES =
  'Columns to use where they are not recognised or are ambiguous. Each is a header, or a position from 1 such as "#7". Contest text has no columns.';

/** A field of a `columns` argument. */
export function ColumnChoice(holds: string): PropertyDecorator {
  return Field(() => String, {
    nullable: true,
    description: `The column of ${holds}. Left out, it is found by its header.`,
  });
}

@InputType({
  description:
    'A test of one column, with exactly one of `is` and `isNot`. Case and spacing do not matter, "9" equals "9.0", and "" is an empty cell.',
})
class RowFilterInput implements RowFilter {
  @Field(() => String, { description: 'A header, or a position from 1 such as "#7".' })
  column!: string;

  @Field(() => [String], { nullable: true, description: 'Keep only the rows that have one of these values.' })
  is?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'Leave out the rows that have one of these values.' })
  isNot?: string[] | null;
}

export function Where(): PropertyDecorator {
  return Field(() => [RowFilterInput], {
    nullable: true,
    description:
      'Keep only the rows that pass all of these filters, of which there may be 20. The other rows are not checked, and lines keep their numbers.',
  });
}

export function GroupBy(): PropertyDecorator {
  return Field(() => [String], {
    description:
      `1 to ${MOST_GROUP_COLUMNS} columns, each a header or a position such as "#7". The rows that \`where\` keeps make a ` +
      `group for each combination of their values, of which there may be ${grouped(MOST_GROUPS)}. Contest text has no columns, and is refused.`,
  });
}

export function SkipIncompleteRows(): PropertyDecorator {
  return Field(() => Boolean, {
    nullable: true,
    description:
      'Leave out rows that lack a value, each with a ROW_SKIPPED notice. Otherwise they are an error.',
  });
}

/** What every query of a text takes. */
@ArgsType()
export class TextArgs {
  @Field(() => [InputNoticeCode], {
    nullable: true,
    description:
      'The questions to pass over. A doubt that could change the answer is otherwise refused as an issue with choices. ' +
      "Each that is accepted becomes a WARNING among the answer's notices.",
  })
  accept!: InputNoticeCode[] | null;

  @Field(() => Boolean, {
    defaultValue: true,
    description: 'Whether the options that a result file records fill the arguments that are left out.',
  })
  useRecordedOptions!: boolean;

  @Where()
  where!: RowFilter[] | null;
}
