import { ArgsType, Field, Float, InputType, Int } from 'type-graphql';
import { type Award, MOST_AWARDS, STANDARD_PERCENT } from '../../problems/olympiad/options';
import { A_PERCENTAGE } from '../../problems/olympiad/rule';
import {
  type OlympiadGroupsRequest,
  type OlympiadTextRequest,
  type RankingRequest,
  type Result,
  type ResultsRequest,
} from '../../services/olympiad/olympiad.service';
import { CONTEST_TEXT } from '../common/descriptions';
import { COLUMN_CHOICES, ColumnChoice, GroupBy, SkipIncompleteRows, TextArgs } from '../common/table.inputs';

const TABLE =
  'A table (CSV, TSV and the like) that has a header, and a row for each participant with a province and a score or a rank.';

@InputType({ description: "One participant's result." })
class OlympiadResultInput implements Result {
  @Field(() => String, {
    description:
      "The participant's province, which must not be blank. Spellings are one province if they differ only in case, Unicode form, spacing, invisible marks, the kind of apostrophe or dash, or ё for е.",
  })
  province!: string;

  @Field(() => Float, { description: 'Higher is better. Equal scores share the better place.' })
  score!: number;

  @Field(() => String, { nullable: true, description: "The participant's name. It is returned as it is." })
  name?: string | null;
}

@InputType({
  description: `${COLUMN_CHOICES} With both \`score\` and \`rank\`, the rank orders, and the score is shown and held against \`minScore\`.`,
})
class OlympiadColumnsInput {
  @ColumnChoice('provinces')
  province?: string | null;

  @ColumnChoice('scores, where higher is better')
  score?: string | null;

  @ColumnChoice('places, where lower is better')
  rank?: string | null;

  @ColumnChoice("participants' names, which a table need not have")
  name?: string | null;
}

@InputType({
  description:
    'One tier of awards. It needs a term: `percent` or `count`, `minScore`, or `minScore` with one of the two.',
})
class OlympiadAwardInput implements Award {
  @Field(() => String, { description: 'Such as "Gold": at most 100 characters, and no other tier has it.' })
  name!: string;

  @Field(() => Float, {
    nullable: true,
    description: `It reaches down to this percentage of the participants, better awards included, rounded down: ${A_PERCENTAGE}.`,
  })
  percent?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'It reaches down to this place, better awards included: 1 or more. Appeals do not move it.',
  })
  count?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'It takes at least this score. The input must have scores.',
  })
  minScore?: number | null;
}

function DiplomaPercent(): PropertyDecorator {
  return Field(() => Float, {
    nullable: true,
    description: `The percentage of participants who earn a diploma: ${A_PERCENTAGE}. Without it or \`awards\`, it is ${STANDARD_PERCENT}.`,
  });
}

function Awards(): PropertyDecorator {
  return Field(() => [OlympiadAwardInput], {
    nullable: true,
    description:
      `The jury's rule, in place of \`diplomaPercent\`: 1 to ${MOST_AWARDS} tiers, best first, none stricter than an earlier one. ` +
      "Whoever meets the last tier's terms has a diploma, and holds the first tier whose terms they meet.",
  });
}

@ArgsType()
export class RankingArgs implements Required<RankingRequest> {
  @Field(() => [Int], {
    description:
      "Each participant's province, best participant first. Each of 1 to n appears exactly four times. May be empty.",
  })
  ranking!: number[];

  @DiplomaPercent()
  diplomaPercent!: number | null;

  @Awards()
  awards!: Award[] | null;
}

@ArgsType()
export class ResultsArgs implements Required<ResultsRequest> {
  @Field(() => [OlympiadResultInput], { description: 'The participants, in any order. May be empty.' })
  results!: Result[];

  @DiplomaPercent()
  diplomaPercent!: number | null;

  @Awards()
  awards!: Award[] | null;
}

@ArgsType()
export class OlympiadTextArgs extends TextArgs implements Required<OlympiadTextRequest> {
  @Field(() => String, {
    description: `${TABLE} Or ${CONTEST_TEXT}: the number of provinces n, then 4n province numbers, best participant first.`,
  })
  text!: string;

  @DiplomaPercent()
  diplomaPercent!: number | null;

  @Awards()
  awards!: Award[] | null;

  @Field(() => OlympiadColumnsInput, { nullable: true, description: 'Which columns of a table to use.' })
  columns!: OlympiadColumnsInput | null;

  @SkipIncompleteRows()
  skipIncompleteRows!: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Whether a row with a score or a place, but no province, is ranked as a province of its own. ' +
      'Left out, such a row is an error, or with `skipIncompleteRows` a question.',
  })
  rankWithoutProvince!: boolean | null;
}

@ArgsType()
export class OlympiadGroupsArgs extends OlympiadTextArgs implements OlympiadGroupsRequest {
  @Field(() => String, { description: TABLE })
  declare text: string;

  @GroupBy()
  groupBy!: string[];
}
