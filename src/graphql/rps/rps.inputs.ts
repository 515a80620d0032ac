import { ArgsType, Field, InputType } from 'type-graphql';
import type { Round } from '../../core/rps/round';
import type { RpsGroupsRequest, RpsRequest, RpsTextRequest } from '../../services/rps/rps.service';
import { CONTEST_TEXT } from '../common/descriptions';
import { GroupBy, TextArgs } from '../common/table.inputs';
import { RpsGesture } from './rps.enums';

const TABLE =
  'A table (CSV, TSV and the like) that has three columns of gestures: English or Russian words, their first letters, or codes.';

@InputType({ description: 'The three gestures of one round.' })
class RpsRoundInput implements Round {
  @Field(() => RpsGesture, { description: 'The gesture of the player in seat 1.' })
  first!: RpsGesture;

  @Field(() => RpsGesture, { description: 'The gesture of the player in seat 2.' })
  second!: RpsGesture;

  @Field(() => RpsGesture, { description: 'The gesture of the player in seat 3.' })
  third!: RpsGesture;
}

@ArgsType()
export class RpsArgs implements RpsRequest {
  @Field(() => [RpsRoundInput], { description: 'The rounds, in the order played. May be empty.' })
  rounds!: Round[];

  @Field(() => [String], {
    nullable: true,
    description: 'Exactly three names, in seat order. Left out, they are Andrey, Boris and Vladimir.',
  })
  names?: string[] | null;
}

@ArgsType()
export class RpsTextArgs extends TextArgs implements Required<RpsTextRequest> {
  @Field(() => String, {
    description: `${TABLE} Or ${CONTEST_TEXT}: the number of rounds, then three codes a round: 1 for rock, 2 for scissors and 4 for paper.`,
  })
  text!: string;

  @Field(() => [String], {
    nullable: true,
    description:
      "Exactly three names, in seat order. Left out, they are the table's headers, or Andrey, Boris and Vladimir.",
  })
  names!: string[] | null;
}

@ArgsType()
export class RpsGroupsArgs extends RpsTextArgs implements RpsGroupsRequest {
  @Field(() => String, { description: TABLE })
  declare text: string;

  @GroupBy()
  groupBy!: string[];
}
