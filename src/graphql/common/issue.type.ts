import { GraphQLScalarType } from 'graphql';
import { Field, Int, ObjectType } from 'type-graphql';
import { ERRORS, InputIssueCode, QUESTIONS } from '../../diagnostics/codes';
import type { Choice, ColumnCandidate, Issue } from '../../diagnostics/issues';
import { BackedBy } from './backed-by';
import { registerEnum } from './register-enum';

// No query returns these. They are in the schema so that a code generator can type an error's `extensions.issues`.

registerEnum(
  InputIssueCode,
  'InputIssueCode',
  'The kinds of error in the input, and from SEVERAL_CONTESTS on the questions about it.',
  { ...ERRORS, ...QUESTIONS },
);

const ARGUMENTS = new GraphQLScalarType({
  name: 'InputArguments',
  description:
    "A JSON object of a query's arguments. Each is a whole value, but `join` lacks its `text`. Null drops one.",
});
const PATH_STEP = new GraphQLScalarType({
  name: 'InputPathStep',
  description: 'A name as a string, or a list index as a number.',
});

@ObjectType({ description: 'A way to settle an issue.' })
@BackedBy<Choice>()
class InputChoice {
  @Field(() => String, { description: 'What it does, in words for a button.' })
  summary!: string;

  @Field(() => ARGUMENTS, {
    description: 'To send in place of your own. With `groupBy`, ask the ByGroup query.',
  })
  arguments!: object;
}

@ObjectType({ description: 'A column that may be the one meant.' })
@BackedBy<ColumnCandidate>()
class InputCandidate {
  @Field(() => Int, { description: 'Its position, from 1.' })
  column!: number;

  @Field(() => String, { description: 'Its header, cut short if it is long.' })
  header!: string;
}

@ObjectType({
  description:
    'An entry of `extensions.issues` on a BAD_USER_INPUT error. A field that does not apply is absent.',
})
@BackedBy<Issue>()
export class InputIssue {
  @Field(() => InputIssueCode, { description: 'The kind of error or question.' })
  code!: string;

  @Field(() => String, { description: 'For a developer, with the arguments of the first choices.' })
  message!: string;

  @Field(() => String, { description: 'For an end user, to show above the choices.' })
  summary!: string;

  @Field(() => [InputChoice], {
    nullable: true,
    description: 'The ways to settle it. The last of a question accepts it.',
  })
  choices?: readonly InputChoice[];

  @Field(() => [PATH_STEP], {
    nullable: true,
    description: 'The argument concerned. It starts with `join` in the joined table.',
  })
  path?: readonly (string | number)[];

  @Field(() => Int, { nullable: true, description: 'The line of the text, from 1.' })
  line?: number;

  @Field(() => Int, { nullable: true, description: 'The position on that line, from 1.' })
  column?: number;

  @Field(() => String, { nullable: true, description: "That column's header." })
  header?: string;

  @Field(() => [String], {
    nullable: true,
    description: 'The values of the one group that a question is about.',
  })
  group?: readonly string[];

  @Field(() => [InputCandidate], {
    nullable: true,
    description: 'Up to 30 columns to pick from, for the argument in `path`.',
  })
  candidates?: readonly InputCandidate[];

  @Field(() => [String], {
    nullable: true,
    description: 'Where some rows may not belong: their cells in `column`, up to 12.',
  })
  leaveOut?: readonly string[];
}
