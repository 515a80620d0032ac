import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { Promotion, Rating } from '../../core/draft/explanations';
import type { Range } from '../../core/draft/rubric';
import type { Unmatched } from '../../problems/draft/join';
import { Assessment } from '../../services/draft/assessment';
import { Board, type CategoryCount } from '../../services/draft/board';
import { BackedBy } from '../common/backed-by';
import { COLUMNS, InputColumnType } from '../common/column.type';
import { ANSWER_ID, ROW_ID } from '../common/descriptions';
import { DraftBand, DraftCategory, DraftMetric, DraftRule } from './draft.enums';

@ObjectType({ description: "One of a player's values, and where it lies against its range." })
@BackedBy<Rating>()
export class DraftRating {
  @Field(() => DraftMetric, { description: 'What is measured.' })
  metric!: DraftMetric;

  @Field(() => Float, {
    description: "The player's value. A length is in centimetres; the rest are per game.",
  })
  value!: number;

  @Field(() => DraftBand, { description: 'Where the value lies against the range in force.' })
  band!: DraftBand;
}

@ObjectType({ description: "A rise in one metric that lifts a player's category by itself." })
@BackedBy<Promotion>()
export class DraftPromotion {
  @Field(() => DraftMetric, { description: 'The metric that must rise.' })
  metric!: DraftMetric;

  @Field(() => DraftBand, { description: 'The lowest band that lifts the category.' })
  band!: DraftBand;

  @Field(() => Float, {
    description: "The value to reach, in the metric's unit; for ABOVE_RANGE, the value to exceed.",
  })
  threshold!: number;

  @Field(() => DraftCategory, { description: 'The category that results.' })
  category!: DraftCategory;
}

@ObjectType({ description: 'The range that a metric is graded against, in its unit.' })
@BackedBy<Range>()
export class DraftRange {
  @Field(() => DraftMetric, { description: 'What is measured.' })
  metric!: DraftMetric;

  @Field(() => Float, { description: 'The least value in range.' })
  low!: number;

  @Field(() => Float, { description: 'Halfway from `low` to `high`: the least value in the upper half.' })
  midpoint!: number;

  @Field(() => Float, { description: 'The greatest value in range.' })
  high!: number;
}

@ObjectType({ description: 'How many players are in one category.' })
@BackedBy<CategoryCount>()
export class DraftCategoryCount {
  @Field(() => DraftCategory, { description: 'The category counted.' })
  category!: DraftCategory;

  @Field(() => Int, { description: 'Its number of players: 0 or more.' })
  count!: number;
}

@ObjectType({ description: "One player's grade, and the reasons for it." })
@BackedBy(Assessment)
export class DraftAssessment {
  @Field(() => ID, ROW_ID)
  id!: string;

  @Field(() => Int, { description: 'Position in the input, from 1, among the players kept.' })
  number!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'The line of the text where the player starts, from 1. Null for `draftCategory`.',
  })
  line!: number | null;

  @Field(() => String, { nullable: true, description: 'The name in the input. Null where it has none.' })
  name!: string | null;

  @Field(() => DraftCategory, { description: 'Where the player is worth picking.' })
  category!: DraftCategory;

  @Field(() => Int, { description: 'The category as a number: 0 (UNICORN) to 3 (UNDRAFTED).' })
  categoryCode!: number;

  @Field(() => DraftRule, { description: 'The first rule that the player meets. It decides the category.' })
  rule!: DraftRule;
}

@ObjectType({ description: 'A row of the joined table whose name matches no player.' })
@BackedBy<Unmatched>()
export class DraftUnmatchedRow {
  @Field(() => String, { nullable: true, description: 'Its name. Null where it has none.' })
  name!: string | null;

  @Field(() => Int, { description: 'Its line in the joined table, from 1.' })
  line!: number;
}

@ObjectType({ description: 'A graded class of prospects.' })
@BackedBy(Board)
export class DraftBoard {
  @Field(() => ID, ANSWER_ID)
  id!: string;

  @Field(() => Int, {
    description: 'How many players were graded, or how many of them pass the filters given.',
  })
  playerCount!: number;

  @Field(() => Int, { description: 'How many rows `skipIncompleteRows` left out.' })
  skippedCount!: number;

  @Field(() => Int, { description: 'How many rows of the joined table match no player.' })
  unmatchedCount!: number;

  @Field(() => [DraftCategoryCount], { description: 'How many players are in each category, best first.' })
  counts!: readonly DraftCategoryCount[];

  @Field(() => [InputColumnType], COLUMNS)
  columns!: readonly InputColumnType[];

  @Field(() => [DraftRange], { description: 'The five ranges in force, in `DraftMetric` order.' })
  rubric!: readonly DraftRange[];

  @Field(() => String, {
    description:
      "The answer as a programming contest prints it: each player's category code on a line, in input order.",
  })
  contestOutput!: string;
}
