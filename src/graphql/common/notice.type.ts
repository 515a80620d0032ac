import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { InputNoticeCode, NOTICES, QUESTIONS } from '../../diagnostics/codes';
import { InputNoticeSeverity, type Notice } from '../../diagnostics/notices';
import { BackedBy } from './backed-by';
import { PageArgs } from './page.args';
import { registerEnum } from './register-enum';

registerEnum(
  InputNoticeCode,
  'InputNoticeCode',
  'The kinds of thing that the server decides while reading input, and from SEVERAL_CONTESTS on its questions.',
  { ...NOTICES, ...QUESTIONS },
);

registerEnum(InputNoticeSeverity, 'InputNoticeSeverity', 'How much a notice matters.', {
  INFO: 'An ordinary decision.',
  WARNING: 'A question that was accepted, or something else to show above the answer. A clean file has none.',
});

@ObjectType('InputNotice', {
  description: 'A decision made while reading the input. It is not an error, but show it to the user.',
})
@BackedBy<Notice>()
export class NoticeType {
  @Field(() => InputNoticeCode, { description: 'The kind of decision.' })
  code!: InputNoticeCode;

  @Field(() => InputNoticeSeverity, { description: 'Whether the answer is in doubt.' })
  severity!: InputNoticeSeverity;

  @Field(() => String, { description: 'The decision, in English. The wording may change; `code` does not.' })
  message!: string;

  @Field(() => String, { description: 'The message for an end user, without the names of arguments.' })
  summary!: string;

  @Field(() => Int, {
    nullable: true,
    description:
      'The first line concerned, from 1, in the text as sent. Null where the notice is about the whole input.',
  })
  line!: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The column concerned, from 1. Null where there is no one column.',
  })
  column!: number | null;

  @Field(() => [String], {
    nullable: true,
    description:
      'The argument that would change the decision, such as `["columns", "games"]` or `["where"]`. It starts with ' +
      '`join` where the line and the column are those of the joined table. Null where only the text can change it.',
  })
  path!: readonly string[] | null;

  @Field(() => [String], {
    nullable: true,
    description:
      'Where some rows may not belong: their cells in `column`, up to 12, to put in `isNot` of a filter.',
  })
  leaveOut!: readonly string[] | null;
}

@ArgsType()
export class NoticePageArgs extends PageArgs {
  @Field(() => InputNoticeCode, {
    nullable: true,
    description: 'Only notices of this kind. Applied before paging.',
  })
  code?: InputNoticeCode | null;

  @Field(() => InputNoticeSeverity, {
    nullable: true,
    description: 'Only notices of this severity. Applied before paging.',
  })
  severity?: InputNoticeSeverity | null;
}
