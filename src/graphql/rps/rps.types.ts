import { Field, Int, ObjectType } from 'type-graphql';
import type { Player, ScoredRound, Tournament } from '../../services/rps/tournament';
import { RpsGesture, RpsOutcome } from './rps.enums';

@ObjectType({ simpleResolvers: true, description: "One player's result over the whole tournament." })
class RpsPlayer implements Player {
  @Field(() => Int, { description: "The player's position in every round: 1, 2 or 3." })
  seat!: number;

  @Field(() => String, {
    description: "From `names`, else the table's header, else Andrey, Boris or Vladimir.",
  })
  name!: string;

  @Field(() => Int, { description: 'Candies won: 2 for each sole win and 1 for each shared one.' })
  candies!: number;

  @Field(() => Int, { description: 'Place by candies, 1 to 3. Equals share the better place.' })
  place!: number;

  @Field(() => Int, { description: 'Rounds in which the player beat both others.' })
  soleWins!: number;

  @Field(() => Int, { description: 'Rounds in which the player and one other beat the third.' })
  sharedWins!: number;
}

@ObjectType({ simpleResolvers: true, description: 'One round, and what it did to the score.' })
export class RpsRound implements Partial<ScoredRound> {
  @Field(() => Int, { description: 'Position in the input, from 1.' })
  number!: number;

  @Field(() => RpsOutcome, { description: 'How the round ended.' })
  outcome!: RpsOutcome;

  @Field(() => [RpsGesture], { description: 'The three gestures, in seat order.' })
  gestures!: RpsGesture[];

  @Field(() => [Int], { description: 'Candies won in this round, 0 to 2, in seat order.' })
  candies!: number[];

  @Field(() => [Int], { description: 'Candies won from the first round through this one, in seat order.' })
  totals!: number[];
}

@ObjectType({
  simpleResolvers: true,
  description: 'A scored tournament of three-player rock-paper-scissors.',
})
export class RpsTournament implements Partial<Tournament> {
  @Field(() => [RpsPlayer], { description: 'The standings. Always three, in seat order.' })
  players!: Player[];

  @Field(() => Int, { description: 'How many rounds were played.' })
  roundCount!: number;

  @Field(() => String, { description: "The three players' candies on one line, in seat order." })
  contestOutput!: string;
}
