import { ArgsType, Field } from 'type-graphql';

export function SearchArg(): PropertyDecorator {
  return Field(() => String, {
    nullable: true,
    description:
      'Only those whose name holds this text, whatever the case, accents and punctuation. At most 200 characters.',
  });
}

export function DescendingArg(): PropertyDecorator {
  return Field(() => Boolean, {
    defaultValue: false,
    description:
      'Reverses `orderBy`. Either way, equals stay in the order of their numbers and nulls come last.',
  });
}

@ArgsType()
export class SearchArgs {
  @SearchArg()
  search?: string | null;
}

@ArgsType()
export class CellArgs {
  @Field(() => String, {
    description: 'A header, or a position from 1 such as "#7". Of two like headers, the first counts.',
  })
  column!: string;
}

interface Narrowing {
  readonly search?: string | null;
  readonly category?: string | null;
  readonly hasDiploma?: boolean | null;
  readonly orderBy?: string;
  readonly descending?: boolean;
}

/** Whether a list is filtered or sorted. If not, a resolver keeps to the plain members, which a replacement service's answer has too. */
export function isNarrowed({
  search,
  category,
  hasDiploma,
  orderBy = 'NUMBER',
  descending,
}: Narrowing): boolean {
  return (search ?? category ?? hasDiploma) != null || orderBy !== 'NUMBER' || descending === true;
}
