import { ArgsType, Field, Int } from 'type-graphql';
import type { PlayerFilter, PlayerPage } from '../../services/draft/board';
import { DescendingArg, SearchArg, SearchArgs } from '../common/list.args';
import { PageArgs } from '../common/page.args';
import { DraftCategory, DraftPlayerOrder } from './draft.enums';

const CATEGORY = { nullable: true, description: 'Only players of this category.' };

@ArgsType()
export class PlayerFilterArgs extends SearchArgs implements PlayerFilter {
  @Field(() => DraftCategory, CATEGORY)
  category?: DraftCategory | null;
}

@ArgsType()
export class PlayerPageArgs extends PageArgs implements PlayerPage {
  @Field(() => DraftCategory, CATEGORY)
  category?: DraftCategory | null;

  @SearchArg()
  search?: string | null;

  @Field(() => DraftPlayerOrder, { defaultValue: DraftPlayerOrder.NUMBER, description: 'What to sort by.' })
  orderBy!: DraftPlayerOrder;

  @DescendingArg()
  descending!: boolean;
}

@ArgsType()
export class PlayerArgs {
  @Field(() => Int, { description: "The player's `number`, from 1." })
  number!: number;
}
