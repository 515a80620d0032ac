import { ArgsType, Field, Int } from 'type-graphql';
import type { PlayerFilter, PlayerPage } from '../../services/draft/board';
import { SearchArgs, SortedPageArgs } from '../common/list.args';
import { DraftCategory, DraftPlayerOrder } from './draft.enums';

const CATEGORY = { nullable: true, description: 'Only players of this category.' };

@ArgsType()
export class PlayerFilterArgs extends SearchArgs implements PlayerFilter {
  @Field(() => DraftCategory, CATEGORY)
  category?: DraftCategory | null;
}

@ArgsType()
export class PlayerPageArgs extends SortedPageArgs implements PlayerPage {
  @Field(() => DraftCategory, CATEGORY)
  category?: DraftCategory | null;

  @Field(() => DraftPlayerOrder, { defaultValue: DraftPlayerOrder.NUMBER, description: 'What to sort by.' })
  orderBy!: DraftPlayerOrder;
}

@ArgsType()
export class PlayerArgs {
  @Field(() => Int, { description: "The player's `number`, from 1." })
  number!: number;
}
