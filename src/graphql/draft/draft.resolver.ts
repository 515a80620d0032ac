import { Args, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Promotion, Rating } from '../../core/draft/explanations';
import type { Notice } from '../../input/notices';
import type { Assessment } from '../../services/draft/assessment';
import type { Board } from '../../services/draft/board';
import type { Services } from '../../services/services';
import { NoticePageArgs, NOTICES, NoticeType } from '../common/notice.type';
import { DraftArgs, DraftTextArgs, PlayerPageArgs } from './draft.inputs';
import { DraftAssessment, DraftBoard, DraftPromotion, DraftRating } from './draft.types';

@Resolver(() => DraftBoard)
export class DraftResolver {
  constructor(private readonly service: Services['draft']) {}

  @Query(() => DraftBoard, {
    nullable: true,
    description: 'Grades basketball prospects. Null only beside an error.',
  })
  draftCategory(@Args(() => DraftArgs) args: DraftArgs): Board {
    return this.service.grade(args);
  }

  @Query(() => DraftBoard, {
    nullable: true,
    description: "Grades the prospects in a scout's table or in contest text. Null only beside an error.",
  })
  draftCategoryFromText(@Args(() => DraftTextArgs) args: DraftTextArgs): Board {
    return this.service.gradeText(args);
  }

  @FieldResolver(() => [DraftAssessment], { description: 'The graded players, in input order.' })
  players(@Root() board: Board, @Args(() => PlayerPageArgs) page: PlayerPageArgs): Assessment[] {
    return board.playerPage(page);
  }

  @FieldResolver(() => [NoticeType], NOTICES)
  notices(@Root() board: Board, @Args(() => NoticePageArgs) page: NoticePageArgs): Notice[] {
    return board.noticePage(page);
  }
}

@Resolver(() => DraftAssessment)
export class AssessmentResolver {
  @FieldResolver(() => [DraftRating], {
    description: "The player's values. Always five, in `DraftMetric` order.",
  })
  ratings(@Root() player: Assessment): Rating[] {
    return player.listRatings();
  }

  @FieldResolver(() => [DraftPromotion], {
    description:
      'For each metric that can lift the category by itself, the lowest band that does, in `DraftMetric` order. Empty where none can.',
  })
  promotions(@Root() player: Assessment): Promotion[] {
    return player.listPromotions();
  }
}
