import { Args, Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import type { Notice } from '../../input/notices';
import type { Olympiad } from '../../services/olympiad/olympiad';
import type { Change, Outcome } from '../../services/olympiad/outcome';
import type { Province, Rival } from '../../services/olympiad/province';
import type { Awaitable, Services } from '../../services/services';
import { Cost } from '../common/cost';
import { CsvField } from '../common/csv-field';
import { NULL_IF_REFUSED } from '../common/descriptions';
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
  constructor(private readonly services: Services) {}

  @Query(() => OlympiadType, {
    nullable: true,
    description: `Finds the fewest appeals that win each province another diploma, from a ranking of teams of four with no ties. ${NULL_IF_REFUSED}`,
  })
  olympiadAppeals(@Args() args: RankingArgs, @Ctx() context: object): Awaitable<Olympiad> {
    return this.services.olympiad.fromRanking(args, context);
  }

  @Query(() => OlympiadType, {
    nullable: true,
    description: `Finds the fewest appeals from scores, with named provinces, ties and teams of any size. ${NULL_IF_REFUSED}`,
  })
  olympiadAppealsFromResults(@Args() args: ResultsArgs, @Ctx() context: object): Awaitable<Olympiad> {
    return this.services.olympiad.fromResults(args, context);
  }

  @Query(() => OlympiadType, {
    nullable: true,
    description: `Finds the fewest appeals from a jury's table or from plain numbers. ${NULL_IF_REFUSED}`,
  })
  olympiadAppealsFromText(@Args() args: OlympiadTextArgs, @Ctx() context: object): Awaitable<Olympiad> {
    return this.services.olympiad.fromText(args, context);
  }

  @FieldResolver(() => [OlympiadProvince], { description: 'The provinces, by number.' })
  provinces(@Root() olympiad: Olympiad, @Args() page: PageArgs): Province[] {
    return olympiad.provincePage(page);
  }

  @FieldResolver(() => OlympiadProvince, {
    nullable: true,
    description: 'One province, by exactly one of `number` and `name`. Null where there is no such province.',
  })
  province(@Root() olympiad: Olympiad, @Args() query: ProvinceArgs): Province | null {
    return olympiad.findProvince(query);
  }

  @FieldResolver(() => OlympiadOutcome, {
    nullable: true,
    description: `What happens when the jury upholds appeals against these provinces. ${NULL_IF_REFUSED}`,
  })
  @Cost({ work: (olympiad: Olympiad) => olympiad.participantCount / 4 })
  afterAppeals(@Root() olympiad: Olympiad, @Args() { against }: AppealsArgs): Outcome {
    return olympiad.uphold(against);
  }

  @CsvField("each participant's place and diploma, and their province's fewest appeals")
  csv(@Root() olympiad: Olympiad): string {
    return olympiad.csv;
  }

  @FieldResolver(() => [NoticeType], NOTICES)
  notices(@Root() olympiad: Olympiad, @Args() page: NoticePageArgs): Notice[] {
    return olympiad.noticePage(page);
  }
}

@Resolver(() => OlympiadProvince)
export class ProvinceResolver {
  @FieldResolver(() => [Int], { description: 'Its places, best first. Equals share the better place.' })
  places(@Root() province: Province): number[] {
    return province.listPlaces();
  }

  @FieldResolver(() => [OlympiadRival], {
    nullable: true,
    description:
      'One smallest set of provinces whose removal wins it another diploma: the most helpful first, then by number, ' +
      'whatever the order of the input. Null where none exists. A set can hold most provinces, so page it under a long list.',
  })
  @Cost({ work: () => 4, length: (province: Province, page: PageArgs) => province.rivalCount(page) })
  appealAgainst(@Root() province: Province, @Args() page: PageArgs): Rival[] | null {
    return province.rivalPage(page);
  }
}

@Resolver(() => OlympiadOutcome)
export class OutcomeResolver {
  @FieldResolver(() => [Int], {
    nullable: true,
    description: "One province's new places, best first. Null for a removed or unknown province.",
  })
  places(@Root() outcome: Outcome, @Args() { province }: PlacesArgs): number[] | null {
    return outcome.listPlaces(province);
  }

  @FieldResolver(() => [OlympiadChange], {
    description: 'The remaining provinces that gain or lose diplomas, by number.',
  })
  changes(@Root() outcome: Outcome, @Args() page: PageArgs): Change[] {
    return outcome.changePage(page);
  }
}
