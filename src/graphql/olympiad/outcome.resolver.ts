import { Args, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import type { Change, Outcome, ParticipantChange } from '../../services/olympiad/outcome';
import { Cost } from '../common/cost';
import { PageArgs } from '../common/page.args';
import { ParticipantChangeArgs, PlacesArgs } from './olympiad.args';
import { OlympiadChange, OlympiadOutcome } from './olympiad.types';
import { OlympiadParticipantChange } from './participant.types';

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

  @FieldResolver(() => [OlympiadParticipantChange], {
    description: 'The remaining participants who gain or lose a diploma, best first.',
  })
  @Cost({ work: (outcome: Outcome) => outcome.participantChangeWork })
  participantChanges(@Root() outcome: Outcome, @Args() page: ParticipantChangeArgs): ParticipantChange[] {
    return outcome.participantChangePage(page);
  }
}
