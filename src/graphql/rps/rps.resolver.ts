import { Args, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Notice } from '../../input/notices';
import type { ScoredRound, Tournament } from '../../services/rps/tournament';
import type { Services } from '../../services/services';
import { NoticePageArgs, NOTICES, NoticeType } from '../common/notice.type';
import { PageArgs } from '../common/page.args';
import { RpsArgs, RpsTextArgs } from './rps.inputs';
import { RpsRound, RpsTournament } from './rps.types';

@Resolver(() => RpsTournament)
export class RpsResolver {
  constructor(private readonly service: Services['rps']) {}

  @Query(() => RpsTournament, {
    nullable: true,
    description: 'Scores three-player rock-paper-scissors. Null only beside an error.',
  })
  rpsTournament(@Args(() => RpsArgs) args: RpsArgs): Tournament {
    return this.service.score(args);
  }

  @Query(() => RpsTournament, {
    nullable: true,
    description: "Scores the rounds in a referee's table or in contest text. Null only beside an error.",
  })
  rpsTournamentFromText(@Args(() => RpsTextArgs) args: RpsTextArgs): Tournament {
    return this.service.scoreText(args);
  }

  @FieldResolver(() => [RpsRound], { description: 'The rounds, in the order played.' })
  rounds(@Root() tournament: Tournament, @Args(() => PageArgs) page: PageArgs): ScoredRound[] {
    return tournament.roundPage(page);
  }

  @FieldResolver(() => [NoticeType], NOTICES)
  notices(@Root() tournament: Tournament, @Args(() => NoticePageArgs) page: NoticePageArgs): Notice[] {
    return tournament.noticePage(page);
  }
}
