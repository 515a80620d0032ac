import { ArgsType, Field, Float, InputType, Int } from 'type-graphql';
import { STANDARD_PERCENT } from '../../problems/olympiad/options';
import {
  type OlympiadGroupsRequest,
  type OlympiadTextRequest,
  type RankingRequest,
  type Result,
  type ResultsRequest,
} from '../../services/olympiad/olympiad.service';
import { CONTEST_TEXT } from '../common/descriptions';
import { COLUMN_CHOICES, ColumnChoice, GroupBy, SkipIncompleteRows, TextArgs } from '../common/table.inputs';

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

@InputType({ description: `${COLUMN_CHOICES} Give at most one of \`score\` and \`rank\`.` })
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

const DIPLOMA_PERCENT = {
  defaultValue: STANDARD_PERCENT,
  description:
    'The percentage of participants who earn a diploma: above 0 and below 100, with at most two decimals.',
};

@ArgsType()
export class RankingArgs implements RankingRequest {
  @Field(() => [Int], {
    description:
      "Each participant's province, best participant first. Each of 1 to n appears exactly four times. May be empty.",
  })
  ranking!: number[];

  @Field(() => Float, DIPLOMA_PERCENT)
  diplomaPercent!: number;
}

@ArgsType()
export class ResultsArgs implements ResultsRequest {
  @Field(() => [OlympiadResultInput], { description: 'The participants, in any order. May be empty.' })
  results!: Result[];

  @Field(() => Float, DIPLOMA_PERCENT)
  diplomaPercent!: number;
}

@ArgsType()
export class OlympiadTextArgs extends TextArgs implements Required<OlympiadTextRequest> {
  @Field(() => String, {
    description: `A table (CSV, TSV and the like) that has a header, and a row for each participant with a province and a score or a rank. Or ${CONTEST_TEXT}: the number of provinces n, then 4n province numbers, best participant first.`,
  })
  text!: string;

  @Field(() => Float, {
    nullable: true,
    description: `${DIPLOMA_PERCENT.description} Left out, it is ${STANDARD_PERCENT}.`,
  })
  diplomaPercent!: number | null;

  @Field(() => OlympiadColumnsInput, { nullable: true, description: 'Which columns of a table to use.' })
  columns!: OlympiadColumnsInput | null;

  @SkipIncompleteRows()
  skipIncompleteRows!: boolean | null;
}

@ArgsType()
export class OlympiadGroupsArgs extends OlympiadTextArgs implements OlympiadGroupsRequest {
  @GroupBy()
  groupBy!: string[];
}
