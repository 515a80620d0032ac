import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { InjectedServices } from '../../services/by-group';
import type { Groups } from '../../services/groups';
import type { ScoredRound, Tournament } from '../../services/rps/tournament';
import type { Awaitable } from '../../services/services';
import { answerResolver } from '../common/answer.resolver';
import { Cost } from '../common/cost';
import { refusable } from '../common/descriptions';
import { groupsOf } from '../common/groups';
import { PageArgs } from '../common/page.args';
import { CHECKS } from '../common/table.inputs';
import { RpsArgs, RpsGroupsArgs, RpsTextArgs } from './rps.inputs';
import { RpsRound, RpsTournament } from './rps.types';

const VERDICT = "each round's outcome and the totals so far";
const GROUPS = groupsOf({ name: 'Rps', field: 'tournament', answerType: RpsTournament, verdict: VERDICT });

@Resolver(() => RpsTournament)
class RpsResolver {
  constructor(private readonly services: InjectedServices) {}

  @Query(() => RpsTournament, refusable('Scores three-player rock-paper-scissors.'))
  rpsTournament(@Args() args: RpsArgs, @Ctx() context: object): Awaitable<Tournament> {
    return this.services.rps.score(args, context);
  }

  @Query(() => RpsTournament, refusable("Scores the rounds in a referee's table or in plain numbers."))
  @Cost(CHECKS)
  rpsTournamentFromText(@Args() args: RpsTextArgs, @Ctx() context: object): Awaitable<Tournament> {
    return this.services.rps.scoreText(args, context);
  }

  @Query(() => GROUPS.type, refusable('Scores each match of a log that holds several.'))
  @Cost(CHECKS)
  rpsTournamentByGroup(@Args() args: RpsGroupsArgs, @Ctx() context: object): Awaitable<Groups<Tournament>> {
    return this.services.byGroup.rps(args, context);
  }

  @FieldResolver(() => [RpsRound], { description: 'The rounds, in the order played.' })
  rounds(@Root() tournament: Tournament, @Args() page: PageArgs): ScoredRound[] {
    return tournament.roundPage(page);
  }
}

export const RPS_RESOLVERS = [RpsResolver, answerResolver(RpsTournament, VERDICT), ...GROUPS.resolvers];
