import {
  Args,
  type ClassType,
  Field,
  FieldResolver,
  ID,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { Answer } from '../../services/answer';
import { Group, GROUP_WORK, Groups } from '../../services/groups';
import { answerResolver } from './answer.resolver';
import { BackedBy } from './backed-by';
import { COLUMNS, InputColumnType } from './column.type';
import { Cost } from './cost';
import { ANSWER_ID } from './descriptions';
import { GroupPageArgs } from './list.args';

const NOTICES =
  "What the server decided about the table. Notices and warnings about one group are in that group's own `notices`.";

interface Problem {
  /** Begins the names of the two types. */
  readonly name: string;
  /** A group's field for its answer, and that answer's type. */
  readonly field: string;
  readonly answerType: ClassType;
  /** What the added columns of `csv` hold. */
  readonly verdict: string;
}

/** Makes one problem's type for a table of groups, and the resolvers that it needs. GraphQL has no generic types. */
export function groupsOf({ name, field, answerType, verdict }: Problem): {
  type: ClassType;
  resolvers: (new () => object)[];
} {
  @ObjectType(`${name}Group`, { description: `One ${field} among those of a table.` })
  @BackedBy(Group)
  class GroupType {
    @Field(() => [String], {
      description:
        'Its value in each column of `groupBy`, as first spelled. Values compare as in `where`, and "" is an empty cell.',
    })
    values!: readonly string[];
  }

  @ObjectType(`${name}Groups`, {
    description: `A table that was read once, with one ${field} for each group.`,
  })
  @BackedBy(Groups)
  class GroupsType {
    @Field(() => ID, ANSWER_ID)
    id!: string;

    @Field(() => Int, { description: 'How many groups the table has.' })
    groupCount!: number;

    @Field(() => [InputColumnType], COLUMNS)
    columns!: readonly InputColumnType[];
  }

  @Resolver(() => GroupType)
  class GroupResolver {
    @FieldResolver(() => answerType, {
      name: field,
      description: 'Its rows, judged by themselves. Lines keep their numbers.',
    })
    @Cost({ work: () => GROUP_WORK })
    answer(@Root() group: Group<Answer>): Answer {
      return group.answer;
    }
  }

  @Resolver(() => GroupsType)
  class GroupsResolver {
    @FieldResolver(() => [GroupType], {
      description:
        'The groups, by default in order of first appearance. Only those that are read are judged.',
    })
    @Cost({ work: (groups: Groups, { sorted }: GroupPageArgs) => (sorted ? groups.sortingWork : 0) })
    groups(@Root() groups: Groups, @Args() page: GroupPageArgs): Group<Answer>[] {
      return groups.groupPage(page);
    }
  }

  const common = answerResolver(GroupsType, `${verdict}, each row judged within its group,`, NOTICES);
  return { type: GroupsType, resolvers: [GroupResolver, GroupsResolver, common] };
}
