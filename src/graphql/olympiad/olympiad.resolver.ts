import { Args, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import type { Notice } from '../../input/notices';
import type { Olympiad } from '../../services/olympiad/olympiad';
import type { Change, Outcome } from '../../services/olympiad/outcome';
import type { Province, Rival } from '../../services/olympiad/province';
import type { Services } from '../../services/services';
import { NoticePageArgs, NOTICES, NoticeType } from '../common/notice.type';
import { PageArgs } from '../common/page.args';
import {
  AppealsArgs,
  OlympiadTextArgs,
  PlacesArgs,
  ProvinceArgs,
  RankingArgs,
  ResultsArgs,
} from './olympiad.inputs';
import {
  OlympiadChange,
  OlympiadOutcome,
  OlympiadProvince,
  OlympiadRival,
  OlympiadType,
} from './olympiad.types';

@Resolver(() => OlympiadType)
export class OlympiadResolver {
  constructor(private readonly service: Services['olympiad']) {}

  @Query(() => OlympiadType, {
    nullable: true,
    description:
      'Finds the fewest appeals that win each province another diploma, from a ranking of teams of four with no ties. Null only beside an error.',
  })
  olympiadAppeals(@Args(() => RankingArgs) args: RankingArgs): Olympiad {
    return this.service.fromRanking(args);
  }

  @Query(() => OlympiadType, {
    nullable: true,
    description:
      'As `olympiadAppeals`, from scores: named provinces, any team sizes, ties. Null only beside an error.',
  })
  olympiadAppealsFromResults(@Args(() => ResultsArgs) args: ResultsArgs): Olympiad {
    return this.service.fromResults(args);
  }

  @Query(() => OlympiadType, {
    nullable: true,
    description: "As `olympiadAppeals`, from a jury's table or from contest text. Null only beside an error.",
  })
  olympiadAppealsFromText(@Args(() => OlympiadTextArgs) args: OlympiadTextArgs): Olympiad {
    return this.service.fromText(args);
  }

  @FieldResolver(() => [OlympiadProvince], { description: 'The provinces, by number.' })
  provinces(@Root() olympiad: Olympiad, @Args(() => PageArgs) page: PageArgs): Province[] {
    return olympiad.provincePage(page);
  }

  @FieldResolver(() => OlympiadProvince, {
    nullable: true,
    description: 'One province, by exactly one of `number` and `name`. Null where there is no such province.',
  })
  province(@Root() olympiad: Olympiad, @Args(() => ProvinceArgs) query: ProvinceArgs): Province | null {
    return olympiad.findProvince(query);
  }

  @FieldResolver(() => OlympiadOutcome, {
    nullable: true,
    description:
      'What happens when the jury upholds appeals against these provinces. Null only beside an error.',
  })
  afterAppeals(@Root() olympiad: Olympiad, @Args(() => AppealsArgs) { against }: AppealsArgs): Outcome {
    return olympiad.uphold(against);
  }

  @FieldResolver(() => [NoticeType], NOTICES)
  notices(@Root() olympiad: Olympiad, @Args(() => NoticePageArgs) page: NoticePageArgs): Notice[] {
    return olympiad.noticePage(page);
  }
}

@Resolver(() => OlympiadProvince)
export class ProvinceResolver {
  @FieldResolver(() => [Int], {
    description: "Its participants' places, from 1, best first. Tied participants share the better place.",
  })
  places(@Root() province: Province): number[] {
    return province.listPlaces();
  }

  @FieldResolver(() => [OlympiadRival], {
    nullable: true,
    description:
      'One smallest set of provinces whose removal wins it another diploma: the most helpful first, then by number, ' +
      'whatever the order of the input. Null where none exists. A set can hold most provinces, so page it under a long list.',
  })
  appealAgainst(@Root() province: Province, @Args(() => PageArgs) page: PageArgs): Rival[] | null {
    return province.rivalPage(page);
  }
}

@Resolver(() => OlympiadOutcome)
export class OutcomeResolver {
  @FieldResolver(() => [Int], {
    nullable: true,
    description: "One province's new places, best first. Null for a removed or unknown province.",
  })
  places(@Root() outcome: Outcome, @Args(() => PlacesArgs) { province }: PlacesArgs): number[] | null {
    return outcome.listPlaces(province);
  }

  @FieldResolver(() => [OlympiadChange], {
    description: 'The remaining provinces whose number of diplomas changes, by number.',
  })
  changes(@Root() outcome: Outcome, @Args(() => PageArgs) page: PageArgs): Change[] {
    return outcome.changePage(page);
  }
}
