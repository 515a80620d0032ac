import { ArgsType, Field } from 'type-graphql';
import { PageArgs } from './page.args';

const SEARCH = {
  nullable: true,
  description:
    'Only those whose name holds this text, whatever the case, accents and punctuation. Up to six words may come in any ' +
    "order, where each begins a word of the name or of a participant's province. At most 200 characters.",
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
export class GroupPageArgs extends PageArgs {
  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Sorts the groups by their values, as names are sorted: 9 comes before 10.',
  })
  sorted!: boolean;
}

@ArgsType()
export class CellArgs {
  @Field(() => String, {
    description: 'A header, or a position from 1 such as "#7". Of two like headers, the first counts.',
  })
  column!: string;
}
