import { Args, Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import type { Promotion, Rating } from '../../core/draft/explanations';
import type { Unmatched } from '../../problems/draft/join';
import type { Assessment } from '../../services/draft/assessment';
import type { Board } from '../../services/draft/board';
import type { Awaitable, Services } from '../../services/services';
import { answerResolver } from '../common/answer.resolver';
import { Cost } from '../common/cost';
import { CELL, refusable } from '../common/descriptions';
import { CellArgs } from '../common/list.args';
import { PageArgs } from '../common/page.args';
import { CHECKS } from '../common/table.inputs';
import { DraftArgs, DraftTextArgs } from './draft.inputs';
import { DraftAssessment, DraftBoard, DraftPromotion, DraftRating, DraftUnmatchedRow } from './draft.types';
import { PlayerArgs, PlayerFilterArgs, PlayerPageArgs } from './player.args';

const LISTING = { work: (board: Board, page: PlayerPageArgs) => board.playerWork(page) };

@Resolver(() => DraftBoard)
class DraftResolver {
  constructor(private readonly services: Services) {}

  @Query(() => DraftBoard, refusable('Grades basketball prospects.'))
  draftCategory(@Args() args: DraftArgs, @Ctx() context: object): Awaitable<Board> {
    return this.services.draft.grade(args, context);
  }

  @Query(() => DraftBoard, refusable("Grades the prospects in a scout's table or in plain numbers."))
  @Cost(CHECKS)
  draftCategoryFromText(@Args() args: DraftTextArgs, @Ctx() context: object): Awaitable<Board> {
    return this.services.draft.gradeText(args, context);
  }

  @FieldResolver(() => Int)
  @Cost(LISTING)
  playerCount(@Root() board: Board, @Args() filter: PlayerFilterArgs): number {
    return board.countPlayers(filter);
  }

  @FieldResolver(() => [DraftAssessment], {
    description:
      'The graded players, by default in input order. They are filtered and sorted before they are paged.',
  })
  @Cost(LISTING)
  players(@Root() board: Board, @Args() page: PlayerPageArgs): Assessment[] {
    return board.playerPage(page);
  }

  @FieldResolver(() => DraftAssessment, {
    nullable: true,
    description: 'One player. Null where there is no such number.',
  })
  player(@Root() board: Board, @Args() { number }: PlayerArgs): Assessment | null {
    return board.findPlayer(number);
  }

  @FieldResolver(() => [DraftUnmatchedRow], {
    description: 'The rows of the joined table that match no player, in its order. Empty without `join`.',
  })
  unmatched(@Root() board: Board, @Args() page: PageArgs): Unmatched[] {
    return board.unmatchedPage(page);
  }
}

@Resolver(() => DraftAssessment)
class AssessmentResolver {
  @FieldResolver(() => String, CELL)
  cell(@Root() player: Assessment, @Args() { column }: CellArgs): string | null {
    return player.cell(column);
  }

  @FieldResolver(() => [DraftRating], { description: "The player's five values, in `DraftMetric` order." })
  ratings(@Root() player: Assessment): Rating[] {
    return player.listRatings();
  }

  @FieldResolver(() => [DraftPromotion], {
    description:
      'For each metric that can lift the category by itself, the lowest band that does, in `DraftMetric` order. Empty where none can.',
  })
  @Cost({ work: () => 6 })
  promotions(@Root() player: Assessment): Promotion[] {
    return player.listPromotions();
  }
}

export const DRAFT_RESOLVERS = [
  DraftResolver,
  AssessmentResolver,
  answerResolver(DraftBoard, "each player's category, its reason and what would lift them"),
] as const;
