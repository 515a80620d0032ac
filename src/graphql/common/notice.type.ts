import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { InputNoticeCode, type Notice } from '../../input/notices';
import { BackedBy } from './backed-by';
import { PageArgs } from './page.args';
import { registerEnum } from './register-enum';

registerEnum(
  InputNoticeCode,
  'InputNoticeCode',
  'The kinds of thing that the server decides while reading input.',
  {
    COLUMN_CHOSEN: 'Which column was taken for a role, or how the rows were read where no column says.',
    UNIT_CONVERTED: 'The lengths in a column were converted to centimetres.',
    LINE_IGNORED: 'Lines that are not data, such as a title above the header, were passed over.',
    ROW_SKIPPED:
      'A row that lacks a value was left out, as `skipIncompleteRows` asked. One notice for each row.',
    UNEVEN_TEAMS: 'The provinces do not all have the same number of participants.',
    TIED_SCORES: 'Some participants are tied, and share the better place.',
    UNRANKED_ROWS: 'Rows with a word such as "Guest" in the rank column were counted by their score.',
  },
);

@ObjectType('InputNotice', {
  description: 'A decision made while reading the input. It is not an error, but show it to the user.',
})
@BackedBy<Notice>()
export class NoticeType {
  @Field(() => InputNoticeCode, { description: 'The kind of decision.' })
  code!: InputNoticeCode;

  @Field(() => String, { description: 'The decision, in English. The wording may change; `code` does not.' })
  message!: string;

  @Field(() => Int, {
    nullable: true,
    description:
      'The first line concerned, from 1, in the text as sent. Null where the notice is about the whole input.',
  })
  line!: number | null;
}

@ArgsType()
export class NoticePageArgs extends PageArgs {
  @Field(() => InputNoticeCode, {
    nullable: true,
    description: 'Only notices of this kind. Applied before paging.',
  })
  code?: InputNoticeCode | null;
}

export const NOTICES = {
  description: 'What the server decided while reading the input, in the order it did so.',
};
