import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Notice } from '../../input/notices';
import type { ScoredRound, Tournament } from '../../services/rps/tournament';
import type { Awaitable, Services } from '../../services/services';
import { CsvField } from '../common/csv-field';
import { NULL_IF_REFUSED } from '../common/descriptions';
import { NoticePageArgs, NOTICES, NoticeType } from '../common/notice.type';
import { PageArgs } from '../common/page.args';
import { RpsArgs, RpsTextArgs } from './rps.inputs';
import { RpsRound, RpsTournament } from './rps.types';

@Resolver(() => RpsTournament)
export class RpsResolver {
  constructor(private readonly services: Services) {}

  @Query(() => RpsTournament, {
    nullable: true,
    description: `Scores three-player rock-paper-scissors. ${NULL_IF_REFUSED}`,
  })
  rpsTournament(@Args() args: RpsArgs, @Ctx() context: object): Awaitable<Tournament> {
    return this.services.rps.score(args, context);
  }

  @Query(() => RpsTournament, {
    nullable: true,
    description: `Scores the rounds in a referee's table or in plain numbers. ${NULL_IF_REFUSED}`,
  })
  rpsTournamentFromText(@Args() args: RpsTextArgs, @Ctx() context: object): Awaitable<Tournament> {
    return this.services.rps.scoreText(args, context);
  }

  @FieldResolver(() => [RpsRound], { description: 'The rounds, in the order played.' })
  rounds(@Root() tournament: Tournament, @Args() page: PageArgs): ScoredRound[] {
    return tournament.roundPage(page);
  }

  @CsvField("each round's outcome and the totals so far")
  csv(@Root() tournament: Tournament): string {
    return tournament.csv;
  }

  @FieldResolver(() => [NoticeType], NOTICES)
  notices(@Root() tournament: Tournament, @Args() page: NoticePageArgs): Notice[] {
    return tournament.noticePage(page);
  }
}
