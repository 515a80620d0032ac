export enum InputNoticeCode {
  COLUMN_CHOSEN = 'COLUMN_CHOSEN',
  UNIT_CONVERTED = 'UNIT_CONVERTED',
  LINE_IGNORED = 'LINE_IGNORED',
  ROW_SKIPPED = 'ROW_SKIPPED',
  UNEVEN_TEAMS = 'UNEVEN_TEAMS',
  TIED_SCORES = 'TIED_SCORES',
  UNRANKED_ROWS = 'UNRANKED_ROWS',
}

/** Something that was decided while reading the input. */
export interface Notice {
  readonly code: InputNoticeCode;
  readonly message: string;
  readonly line: number | null;
}
