import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Promotion, Rating } from '../../core/draft/explanations';
import type { Notice } from '../../input/notices';
import type { Assessment } from '../../services/draft/assessment';
import type { Board } from '../../services/draft/board';
import type { Awaitable, Services } from '../../services/services';
import { Cost } from '../common/cost';
import { CsvField } from '../common/csv-field';
import { NULL_IF_REFUSED } from '../common/descriptions';
import { NoticePageArgs, NOTICES, NoticeType } from '../common/notice.type';
import { DraftArgs, DraftTextArgs, PlayerPageArgs } from './draft.inputs';
import { DraftAssessment, DraftBoard, DraftPromotion, DraftRating } from './draft.types';

@Resolver(() => DraftBoard)
export class DraftResolver {
  constructor(private readonly services: Services) {}

  @Query(() => DraftBoard, { nullable: true, description: `Grades basketball prospects. ${NULL_IF_REFUSED}` })
  draftCategory(@Args() args: DraftArgs, @Ctx() context: object): Awaitable<Board> {
    return this.services.draft.grade(args, context);
  }

  @Query(() => DraftBoard, {
    nullable: true,
    description: `Grades the prospects in a scout's table or in plain numbers. ${NULL_IF_REFUSED}`,
  })
  draftCategoryFromText(@Args() args: DraftTextArgs, @Ctx() context: object): Awaitable<Board> {
    return this.services.draft.gradeText(args, context);
  }

  @FieldResolver(() => [DraftAssessment], { description: 'The graded players, in input order.' })
  players(@Root() board: Board, @Args() page: PlayerPageArgs): Assessment[] {
    return board.playerPage(page);
  }

  @CsvField("each player's category, its reason and what would lift them")
  csv(@Root() board: Board): string {
    return board.csv;
  }

  @FieldResolver(() => [NoticeType], NOTICES)
  notices(@Root() board: Board, @Args() page: NoticePageArgs): Notice[] {
    return board.noticePage(page);
  }
}

@Resolver(() => DraftAssessment)
export class AssessmentResolver {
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
