import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { Promotion, Rating } from '../../core/draft/explanations';
import type { Range } from '../../core/draft/rubric';
import type { Assessment } from '../../services/draft/assessment';
import type { Board, CategoryCount } from '../../services/draft/board';
import { DraftBand, DraftCategory, DraftMetric, DraftRule } from './draft.enums';

@ObjectType({
  simpleResolvers: true,
  description: "One of a player's values, and where it lies against its range.",
})
export class DraftRating implements Rating {
  @Field(() => DraftMetric, { description: 'What is measured.' })
  metric!: DraftMetric;

  @Field(() => Float, {
    description: "The player's value: centimetres for a length, otherwise the average for a game.",
  })
  value!: number;

  @Field(() => DraftBand, { description: 'Where the value lies against the range in force.' })
  band!: DraftBand;
}

@ObjectType({
  simpleResolvers: true,
  description: "A rise in one metric that lifts a player's category by itself.",
})
export class DraftPromotion implements Promotion {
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

@ObjectType({ simpleResolvers: true, description: 'The range that a metric is graded against, in its unit.' })
class DraftRange implements Range {
  @Field(() => DraftMetric, { description: 'What is measured.' })
  metric!: DraftMetric;

  @Field(() => Float, { description: 'The least value in range.' })
  low!: number;

  @Field(() => Float, { description: 'Halfway from `low` to `high`: the least value in the upper half.' })
  midpoint!: number;

  @Field(() => Float, { description: 'The greatest value in range.' })
  high!: number;
}

@ObjectType({ simpleResolvers: true, description: 'How many players are in one category.' })
class DraftCategoryCount implements CategoryCount {
  @Field(() => DraftCategory, { description: 'The category counted.' })
  category!: DraftCategory;

  @Field(() => Int, { description: 'Its number of players: 0 or more.' })
  count!: number;
}

@ObjectType({ simpleResolvers: true, description: "One player's grade, and the reasons for it." })
export class DraftAssessment implements Partial<Assessment> {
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

  @Field(() => DraftRule, {
    description: 'The first rule that the player meets, which decides the category.',
  })
  rule!: DraftRule;
}

@ObjectType({ simpleResolvers: true, description: 'A graded class of prospects.' })
export class DraftBoard implements Partial<Board> {
  @Field(() => Int, { description: 'How many players were graded.' })
  playerCount!: number;

  @Field(() => Int, { description: 'How many rows `skipIncompleteRows` left out.' })
  skippedCount!: number;

  @Field(() => [DraftCategoryCount], {
    description: 'The number of players in each category. Always four, best first.',
  })
  counts!: CategoryCount[];

  @Field(() => [DraftRange], { description: 'The five ranges in force, in `DraftMetric` order.' })
  rubric!: Range[];

  @Field(() => String, { description: "Each player's category code on a line of its own, in input order." })
  contestOutput!: string;
}
