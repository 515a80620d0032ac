import { ISSUE_CODES, type IssueCode } from '../../diagnostics/issues';
import { InputNoticeCode, QUESTION_CODES } from '../../diagnostics/notices';
import { registerEnum } from './register-enum';

export { InputNoticeCode };

const NOTICES: Record<InputNoticeCode, string> = {
  COLUMN_CHOSEN: 'Which column was taken for a role, or how the rows were read where no column says.',
  UNIT_CONVERTED: 'The lengths in a column were converted to centimetres.',
  LINE_IGNORED: 'Lines that are not data, such as a title above the header, were passed over.',
  ROW_SKIPPED:
    'A row that lacks a value was left out, as `skipIncompleteRows` asked. One notice for each row.',
  UNEVEN_TEAMS: 'The provinces do not all have the same number of participants.',
  TIED_SCORES: 'Some participants are tied, and share the better place.',
  ROWS_FILTERED: 'How many rows `where` kept.',
  ROWS_JOINED: 'How many players were found in the joined table.',
  OPTIONS_APPLIED: 'Which of the options that a result file records were applied.',
  DEFAULT_NAMES: 'Players got default names, though the game log may name them somewhere.',
  NO_ROWS: 'The table has no rows, or none is left of them.',
  RESULT_DIFFERS: "The table holds Umpire's own result columns, and this answer differs from them.",
  SEVERAL_CONTESTS: 'A question: the table seems to hold several years, grades or matches.',
  UNRANKED_ROWS:
    'A question: some rows may not belong in the ranking, such as those with no place, or with "Guest" or "DSQ".',
  RANK_DISAGREES:
    "A question: the table's own ranks do not follow the score, or the order is in doubt in another way.",
  OTHER_COLUMN_FITS:
    'A question: another column names the same thing as the one that was taken, and holds other values.',
  PARTIAL_COLUMN: 'A question: a column that was taken may hold only a rate, or a part of the whole.',
  MAY_BE_TOTALS: 'A question: the points, rebounds and assists may be season totals.',
  MAY_BE_AVERAGES: 'A question: what is to be divided by games seems to be averages already.',
  SIMILAR_NAMES: 'A question: two provinces or groups differ only in accents, punctuation or a class letter.',
  SPOILT_VALUES:
    'A question: a value may have become a date, been split at its decimal comma, or never been calculated.',
  MERGED_CELLS: 'A question: merged cells leave it open what some rows hold.',
  UNMATCHED_FILTER: "A question: no row has one of a filter's values.",
  DOUBTFUL_GROUPS: 'A question: a column of `groupBy` has blanks, or is also read for the answer.',
  DOUBTFUL_JOIN: 'A question: the joined table gives no value, or one of its rows serves several players.',
  RECORDED_GROUPS: 'A question: a result file was judged by group, and this query judges one contest.',
  UNREAD_OPTIONS: 'A question: a result file records options that cannot be read.',
  HIDDEN_ROWS: 'A question of the command and the web app: a workbook has hidden rows.',
  SEVERAL_SHEETS:
    'A question of the command and the web app: a workbook has several tables. It cannot be accepted.',
};

const ERRORS: Record<IssueCode, string> = {
  OUT_OF_RANGE: 'A number or a length is out of bounds.',
  MISSING_VALUE: 'A cell, a name or a text is empty, or a required value is null.',
  UNREADABLE_VALUE: 'A cell is not a number, a length or a rank.',
  AMBIGUOUS_VALUE: 'A cell could mean two things.',
  WRONG_TYPE: 'A variable holds the wrong kind of JSON value.',
  UNKNOWN_FIELD: 'A variable has a field that its type does not have.',
  WRONG_COUNT: 'A count does not match what follows, or a list has the wrong length.',
  WRONG_TEAM_SIZE: 'A province is not in a ranking exactly four times.',
  UNKNOWN_GESTURE: 'A word or a code is not a gesture.',
  MIXED_GESTURES: 'A game log has both codes and words.',
  UNKNOWN_PROVINCE: 'No province has this number.',
  CONFLICTING_ARGUMENTS: 'Two arguments exclude each other, or one of two is needed.',
  MISSING_COLUMN: 'No column fits a role, a filter or `groupBy`.',
  AMBIGUOUS_COLUMN: 'Several columns fit equally well.',
  MALFORMED_TABLE: "A table's rows, quotes or header are broken.",
  UNREADABLE_TEXT: 'The text is no table, or was decoded wrongly before it was sent.',
  NOT_SUPPORTED: "The server's own service cannot answer by group.",
};

export const InputIssueCode = Object.fromEntries(
  [...ISSUE_CODES, ...QUESTION_CODES].map((code) => [code, code]),
);

registerEnum(
  InputNoticeCode,
  'InputNoticeCode',
  'The kinds of thing that the server decides or asks while reading input.',
  NOTICES,
);
registerEnum(InputIssueCode, 'InputIssueCode', 'The kinds of error in the input, and of question about it.', {
  ...ERRORS,
  ...NOTICES,
});
