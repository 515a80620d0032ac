import { Field } from 'type-graphql';

export const COLUMN_CHOICES =
  'Columns to use where they are not recognised or are ambiguous. Each is a header, or a position from 1 such as "#7". Contest text has no columns.';

/** A field of a `columns` argument. */
export function ColumnChoice(holds: string): PropertyDecorator {
  return Field(() => String, {
    nullable: true,
    description: `The column of ${holds}. Left out, it is found by its header.`,
  });
}
