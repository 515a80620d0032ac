import { ArgsType, Extensions, Field, Int } from 'type-graphql';
import type { Page } from '../../services/paging';

@ArgsType()
export class PageArgs implements Page {
  @Field(() => Int, { defaultValue: 0, description: 'How many items to skip: 0 or more.' })
  @Extensions({ minimum: 0 })
  offset!: number;

  @Field(() => Int, { nullable: true, description: 'The most items to return: 0 or more. By default, all.' })
  @Extensions({ minimum: 0 })
  limit?: number | null;
}
