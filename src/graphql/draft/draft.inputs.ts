import { ArgsType, Field, Float, InputType } from 'type-graphql';
import type { Bounds, CustomRanges } from '../../core/draft/rubric';
import type { Prospect } from '../../problems/draft/prospect';
import type { DraftJoin } from '../../problems/draft/options';
import type { RowFilter } from '../../options/table-options';
import type { DraftRequest, DraftTextRequest } from '../../services/draft/draft.service';
import { CONTEST_TEXT } from '../common/descriptions';
import { COLUMN_CHOICES, ColumnChoice, SkipIncompleteRows, TextArgs, Where } from '../common/table.inputs';

@InputType({ description: 'A prospect to grade. Decimals are kept as they are.' })
class DraftPlayerInput implements Prospect {
  @Field(() => String, { nullable: true, description: 'Any label. It is returned as it is.' })
  name?: string | null;

  @Field(() => Float, { description: 'Height in centimetres: 150 to 250.' })
  heightCm!: number;

  @Field(() => Float, { description: 'Wingspan in centimetres: 150 to 270.' })
  wingspanCm!: number;

  @Field(() => Float, { description: 'Points a game: 0 to 100.' })
  points!: number;

  @Field(() => Float, { description: 'Rebounds a game: 0 to 60.' })
  rebounds!: number;

  @Field(() => Float, { description: 'Assists a game: 0 to 40.' })
  assists!: number;
}

@InputType({
  description:
    'The range expected of a metric. Both ends must be values that `DraftPlayerInput` accepts for it.',
})
class DraftRangeInput implements Bounds {
  @Field(() => Float, { description: 'The least value in range. Must be less than `high`.' })
  low!: number;

  @Field(() => Float, { description: 'The greatest value in range.' })
  high!: number;
}

@InputType({ description: 'Your own ranges. A metric that is left out keeps its standard range.' })
class DraftRubricInput implements CustomRanges {
  @Field(() => DraftRangeInput, { nullable: true, description: 'Height in cm. Standard: 190 to 220.' })
  heightCm?: Bounds | null;

  @Field(() => DraftRangeInput, { nullable: true, description: 'Wingspan in cm. Standard: 200 to 250.' })
  wingspanCm?: Bounds | null;

  @Field(() => DraftRangeInput, { nullable: true, description: 'Points a game. Standard: 10 to 20.' })
  points?: Bounds | null;

  @Field(() => DraftRangeInput, { nullable: true, description: 'Rebounds a game. Standard: 2 to 6.' })
  rebounds?: Bounds | null;

  @Field(() => DraftRangeInput, { nullable: true, description: 'Assists a game. Standard: 3 to 7.' })
  assists?: Bounds | null;
}

@InputType({ description: COLUMN_CHOICES })
class DraftColumnsInput {
  @ColumnChoice("players' names, which a table need not have")
  name?: string | null;

  @ColumnChoice('heights, in any unit')
  height?: string | null;

  @ColumnChoice('wingspans, in any unit')
  wingspan?: string | null;

  @ColumnChoice('points a game')
  points?: string | null;

  @ColumnChoice('rebounds a game')
  rebounds?: string | null;

  @ColumnChoice('assists a game')
  assists?: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      'The column of games played, to divide season totals of points, rebounds and assists by. Left out, nothing is divided. Zero games is a missing value.',
  })
  games?: string | null;
}

@InputType({
  description:
    'A second table, whose rows are matched to the players by name, whatever the case, accents, full stops and hyphens. ' +
    '"Ames, Ada" is "Ada Ames". A player with no match, or with several, is an incomplete row.',
})
class DraftJoinInput implements DraftJoin {
  @Field(() => String, { description: 'The table, with a header and a column of names.' })
  text!: string;

  @Field(() => DraftColumnsInput, {
    nullable: true,
    description:
      'Which of its columns to use. A value that is named here comes from this table, even if the first has it.',
  })
  columns?: DraftColumnsInput | null;

  @Where()
  where?: RowFilter[] | null;
}

const RUBRIC = { nullable: true, description: 'Ranges to grade against in place of the standard ones.' };

@ArgsType()
export class DraftArgs implements DraftRequest {
  @Field(() => [DraftPlayerInput], { description: 'The prospects. An empty list gives an empty board.' })
  players!: Prospect[];

  @Field(() => DraftRubricInput, RUBRIC)
  rubric?: CustomRanges | null;
}

@ArgsType()
export class DraftTextArgs extends TextArgs implements Required<DraftTextRequest> {
  @Field(() => String, {
    description: `A table (CSV, TSV and the like) with a header, and lengths in metric units, inches, or feet and inches. Or ${CONTEST_TEXT}: the number of players, then each one's height, wingspan, points, rebounds and assists.`,
  })
  text!: string;

  @Field(() => DraftRubricInput, RUBRIC)
  rubric!: CustomRanges | null;

  @Field(() => DraftColumnsInput, { nullable: true, description: 'Which columns of a table to use.' })
  columns!: DraftColumnsInput | null;

  @SkipIncompleteRows()
  skipIncompleteRows!: boolean | null;

  @Field(() => DraftJoinInput, {
    nullable: true,
    description: 'A second table, for the values that the first does not have.',
  })
  join!: DraftJoinInput | null;
}
