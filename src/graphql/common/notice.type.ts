import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { InputNoticeCode, InputNoticeSeverity, type Notice } from '../../diagnostics/notices';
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
    TIED_SCORES: 'Some participants are tied, and share the better place. As a warning, every score is 0.',
    UNRANKED_ROWS:
      'Rows that may not belong in the ranking, such as those with no place, or with "Guest" or "DSQ" in any column, were counted.',
    SEVERAL_CONTESTS: 'The table seems to hold several years, grades or matches, which were judged as one.',
    RANK_DISAGREES:
      "The table's own ranks do not follow the score, or the score looks like row numbers or places.",
    MAY_BE_TOTALS: 'The points, rebounds and assists may be season totals, and were graded as averages.',
    OTHER_COLUMN_FITS:
      'Another column names the same thing as the one that was taken, and holds other values.',
    SIMILAR_NAMES:
      'Two provinces or groups differ only in accents, punctuation or a class letter, and were kept apart.',
    DEFAULT_NAMES: 'Players got default names, though the game log may name them somewhere.',
    NO_ROWS: 'The table has no rows, or none is left of them.',
    ROWS_FILTERED: 'How many rows `where` kept. As a warning, why it may have kept or dropped too many.',
    ROWS_JOINED:
      'How many players were found in the joined table. As a warning, that it was not used, or that one row served several players.',
    RESULT_DIFFERS:
      "The table holds Umpire's own result columns, and this answer differs from them. The message gives any options that it records.",
  },
);

registerEnum(InputNoticeSeverity, 'InputNoticeSeverity', 'How much a notice matters.', {
  INFO: 'An ordinary decision.',
  WARNING: 'The answer may not be the one wanted. Show this above it. A clean file has none.',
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
      'Where the advice is to leave rows out: their cells in `column`, up to 12, to put in `isNot` of a filter.',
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
