export enum InputNoticeCode {
  COLUMN_CHOSEN = 'COLUMN_CHOSEN',
  UNIT_CONVERTED = 'UNIT_CONVERTED',
  LINE_IGNORED = 'LINE_IGNORED',
  ROW_SKIPPED = 'ROW_SKIPPED',
  UNEVEN_TEAMS = 'UNEVEN_TEAMS',
  TIED_SCORES = 'TIED_SCORES',
  ROWS_FILTERED = 'ROWS_FILTERED',
  ROWS_JOINED = 'ROWS_JOINED',
  OPTIONS_APPLIED = 'OPTIONS_APPLIED',
  DEFAULT_NAMES = 'DEFAULT_NAMES',
  NO_ROWS = 'NO_ROWS',
  RESULT_DIFFERS = 'RESULT_DIFFERS',
  // From here on, each is a question.
  SEVERAL_CONTESTS = 'SEVERAL_CONTESTS',
  UNRANKED_ROWS = 'UNRANKED_ROWS',
  RANK_DISAGREES = 'RANK_DISAGREES',
  OTHER_COLUMN_FITS = 'OTHER_COLUMN_FITS',
  PARTIAL_COLUMN = 'PARTIAL_COLUMN',
  MAY_BE_TOTALS = 'MAY_BE_TOTALS',
  MAY_BE_AVERAGES = 'MAY_BE_AVERAGES',
  SIMILAR_NAMES = 'SIMILAR_NAMES',
  SPOILT_VALUES = 'SPOILT_VALUES',
  MERGED_CELLS = 'MERGED_CELLS',
  UNMATCHED_FILTER = 'UNMATCHED_FILTER',
  DOUBTFUL_GROUPS = 'DOUBTFUL_GROUPS',
  DOUBTFUL_JOIN = 'DOUBTFUL_JOIN',
  RECORDED_GROUPS = 'RECORDED_GROUPS',
  UNREAD_OPTIONS = 'UNREAD_OPTIONS',
  HIDDEN_ROWS = 'HIDDEN_ROWS',
  SEVERAL_SHEETS = 'SEVERAL_SHEETS',
}

const CODES = Object.values(InputNoticeCode);
export const QUESTION_CODES = CODES.slice(CODES.indexOf(InputNoticeCode.SEVERAL_CONTESTS));

export function isQuestion(code: string): code is InputNoticeCode {
  return (QUESTION_CODES as string[]).includes(code);
}

export enum InputNoticeSeverity {
  INFO = 'INFO',
  WARNING = 'WARNING',
}

/** Something that was decided while reading the input. */
export interface Notice {
  readonly code: InputNoticeCode;
  readonly severity: InputNoticeSeverity;
  readonly message: string;
  readonly summary: string;
  readonly line: number | null;
  /** From 1. */
  readonly column: number | null;
  /** The argument that would change the decision. */
  readonly path: readonly string[] | null;
  /** The cells of that column whose rows may not belong. */
  readonly leaveOut: readonly string[] | null;
}
