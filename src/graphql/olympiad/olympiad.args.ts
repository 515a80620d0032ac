import { ArgsType, Field, Int } from 'type-graphql';
import {
  OlympiadProvinceOrder,
  type ProvincePage,
  type ProvinceQuery,
} from '../../services/olympiad/olympiad';
import type { ParticipantChangePage } from '../../services/olympiad/outcome';
import type { ParticipantFilter, ParticipantPage } from '../../services/olympiad/participants';
import type { RivalPage } from '../../services/olympiad/province';
import { SearchArgs, SearchPageArgs, SortedPageArgs } from '../common/list.args';
import { PageArgs } from '../common/page.args';
import { registerEnum } from '../common/register-enum';

registerEnum(
  OlympiadProvinceOrder,
  'OlympiadProvinceOrder',
  'What provinces can be sorted by, from the least.',
  {
    NUMBER: 'Their numbers.',
    NAME: 'Alphabetical, whatever the case and accents.',
    DIPLOMAS: 'The fewest diplomas first.',
    AWARDS: 'The fewest of the best award first, then of the next. Descending, it is a medal table.',
    MINIMUM_APPEALS: 'The fewest appeals first. Those that no appeals help come last.',
  },
);

@ArgsType()
export class ProvincePageArgs extends SortedPageArgs implements ProvincePage {
  @Field(() => OlympiadProvinceOrder, {
    defaultValue: OlympiadProvinceOrder.NUMBER,
    description: 'What to sort by.',
  })
  orderBy!: OlympiadProvinceOrder;
}

const HAS_DIPLOMA = { nullable: true, description: 'Only those with a diploma, or only those without.' };

@ArgsType()
export class ParticipantFilterArgs extends SearchArgs implements ParticipantFilter {
  @Field(() => Boolean, HAS_DIPLOMA)
  hasDiploma?: boolean | null;
}

@ArgsType()
export class ParticipantPageArgs extends SearchPageArgs implements ParticipantPage {
  @Field(() => Boolean, HAS_DIPLOMA)
  hasDiploma?: boolean | null;
}

@ArgsType()
export class ParticipantChangeArgs extends PageArgs implements ParticipantChangePage {
  @Field(() => Int, { nullable: true, description: 'Only those of the province with this number.' })
  province?: number | null;
}

@ArgsType()
export class ProvinceArgs implements ProvinceQuery {
  @Field(() => Int, { nullable: true, description: "The province's number, from 1." })
  number?: number | null;

  @Field(() => String, {
    nullable: true,
    description:
      "The province's whole name, in any letter case. Unlike in `search`, accents count, since a table's Quebec and Québec are two provinces.",
  })
  name?: string | null;
}

@ArgsType()
export class RivalPageArgs extends PageArgs implements RivalPage {
  @Field(() => [Int], {
    nullable: true,
    description:
      'Numbers of the provinces that there are grounds against. The set is then a smallest one of those, and null where ' +
      "they are not enough. The province's own number is passed over; an unknown one is an error.",
  })
  among?: number[] | null;
}

@ArgsType()
export class AppealsArgs {
  @Field(() => [Int], {
    description:
      'Numbers of the provinces to remove. A repeated one counts once; an unknown one is an error.',
  })
  against!: number[];
}

@ArgsType()
export class PlacesArgs {
  @Field(() => Int, { description: "The province's number, as it was before the appeals." })
  province!: number;
}
