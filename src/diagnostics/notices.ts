import type { Path, Sentence, Worded } from './wording';

export enum InputNoticeCode {
  COLUMN_CHOSEN = 'COLUMN_CHOSEN',
  UNIT_CONVERTED = 'UNIT_CONVERTED',
  LINE_IGNORED = 'LINE_IGNORED',
  ROW_SKIPPED = 'ROW_SKIPPED',
  UNEVEN_TEAMS = 'UNEVEN_TEAMS',
  TIED_SCORES = 'TIED_SCORES',
  UNRANKED_ROWS = 'UNRANKED_ROWS',
  SEVERAL_CONTESTS = 'SEVERAL_CONTESTS',
  RANK_DISAGREES = 'RANK_DISAGREES',
  MAY_BE_TOTALS = 'MAY_BE_TOTALS',
  OTHER_COLUMN_FITS = 'OTHER_COLUMN_FITS',
  SIMILAR_NAMES = 'SIMILAR_NAMES',
  DEFAULT_NAMES = 'DEFAULT_NAMES',
  NO_ROWS = 'NO_ROWS',
  ROWS_FILTERED = 'ROWS_FILTERED',
  ROWS_JOINED = 'ROWS_JOINED',
  RESULT_DIFFERS = 'RESULT_DIFFERS',
}

export enum InputNoticeSeverity {
  INFO = 'INFO',
  WARNING = 'WARNING',
}

/** Something that was decided while reading the input. */
export interface Notice extends Worded {
  readonly code: InputNoticeCode;
  readonly severity: InputNoticeSeverity;
  readonly line: number | null;
  /** From 1. */
  readonly column: number | null;
  /** The argument that would change the decision. */
  readonly path: readonly string[] | null;
  /** The cells of that column whose rows the advice is to leave out. */
  readonly leaveOut: readonly string[] | null;
}

/** A notice before it is put into words. */
export interface Remark {
  readonly code: InputNoticeCode;
  readonly text: Sentence;
  readonly line?: number;
  /** Its index counts from 0. */
  readonly column?: { readonly index: number };
  readonly path?: Path;
  readonly leaveOut?: readonly string[];
  /** Makes a warning an ordinary notice: the other reading would give the same answer. */
  readonly isHarmless?: boolean;
}

/** An input's notices. Nothing is checked or worded until they are read, so a caller who does not ask does not pay. */
export class Notices {
  private readonly pending: (() => Notice[])[] = [];
  private settled?: readonly Notice[];

  add(describe: () => Notice[]): void {
    this.pending.push(describe);
  }

  /** Each is given once. Skipped rows come last, since they can be thousands and would push the others off a page. */
  get all(): readonly Notice[] {
    const isSkip = ({ code }: Notice): number => Number(code === InputNoticeCode.ROW_SKIPPED);
    const said = new Set<string>();
    return (this.settled ??= this.pending
      .flatMap((describe) => describe())
      .filter(({ message }) => !said.has(message) && said.add(message))
      .sort((a, b) => isSkip(a) - isSkip(b)));
  }
}
