import { ArgsType, Field } from 'type-graphql';
import { PageArgs } from './page.args';

const SEARCH = {
  nullable: true,
  description:
    'Only those whose name holds this text, whatever the case, accents and punctuation. At most 200 characters.',
};

@ArgsType()
export class SearchArgs {
  @Field(() => String, SEARCH)
  search?: string | null;
}

@ArgsType()
export class SearchPageArgs extends PageArgs {
  @Field(() => String, SEARCH)
  search?: string | null;
}

/** A list's own class adds `orderBy`. */
@ArgsType()
export class SortedPageArgs extends SearchPageArgs {
  @Field(() => Boolean, {
    defaultValue: false,
    description:
      'Reverses `orderBy`. Either way, equals stay in the order of their numbers and nulls come last.',
  })
  descending!: boolean;
}

@ArgsType()
export class CellArgs {
  @Field(() => String, {
    description: 'A header, or a position from 1 such as "#7". Of two like headers, the first counts.',
  })
  column!: string;
}
