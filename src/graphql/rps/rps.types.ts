import { Field, ID, Int, ObjectType } from 'type-graphql';
import { type Player, ScoredRound, Tournament } from '../../services/rps/tournament';
import { BackedBy } from '../common/backed-by';
import { COLUMNS, InputColumnType } from '../common/column.type';
import { ANSWER_ID } from '../common/descriptions';
import { RpsGesture, RpsOutcome } from './rps.enums';

@ObjectType({ description: "One player's result over the whole tournament." })
@BackedBy<Player>()
export class RpsPlayer {
  @Field(() => Int, { description: "The player's position in every round: 1, 2 or 3." })
  seat!: number;

  @Field(() => String, {
    description: "Taken from `names` or the table's header. Without those it is Andrey, Boris or Vladimir.",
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

@ObjectType({ description: 'One round, and what it did to the score.' })
@BackedBy(ScoredRound)
export class RpsRound {
  @Field(() => Int, { description: 'Position in the input, from 1.' })
  number!: number;

  @Field(() => RpsOutcome, { description: 'How the round ended.' })
  outcome!: RpsOutcome;

  @Field(() => [RpsGesture], { description: 'The three gestures, in seat order.' })
  gestures!: RpsGesture[];

  @Field(() => [Int], { description: 'Candies won in this round, 0 to 2, in seat order.' })
  candies!: readonly number[];

  @Field(() => [Int], { description: 'Candies won from the first round through this one, in seat order.' })
  totals!: readonly number[];
}

@ObjectType({ description: 'A scored tournament of three-player rock-paper-scissors.' })
@BackedBy(Tournament)
export class RpsTournament {
  @Field(() => ID, ANSWER_ID)
  id!: string;

  @Field(() => [RpsPlayer], { description: 'The standings. Always three, in seat order.' })
  players!: readonly RpsPlayer[];

  @Field(() => Int, { description: 'How many rounds were played.' })
  roundCount!: number;

  @Field(() => [InputColumnType], COLUMNS)
  columns!: readonly InputColumnType[];

  @Field(() => String, {
    description:
      'The answer as a programming contest prints it: the three totals on one line, in seat order.',
  })
  contestOutput!: string;
}
