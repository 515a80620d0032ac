import { anyWordOf, type Heading } from './headers';

/** How well a header names a role. */
export const NO_MATCH = 0;
const WITH_OTHER_WORDS = 1;
export const EXACT = 2;

/** The caller's own choice of column for any role: a header, or a position such as "#7". */
export type ColumnChoices<Name extends string> = Readonly<Partial<Record<Name, string | null>>>;

export const POSITION = /^#\s*(\d+)$/;

interface Vocabulary {
  /** Space-separated, in lower case; a name of two words is written as one. */
  readonly names: string;
  /** What may stand beside a name and leave the match exact. */
  readonly units?: string;
  /** Words that show a column to be about something else. */
  readonly never: string;
  /** Whether `Total/100` gives the most there is to score. Otherwise it is a rate, like `PTS/36`. */
  readonly hasMaximum?: boolean;
}

/** Something a column can be for, and the headers that say so. */
export class Role<Name extends string = string> {
  private readonly names: readonly string[];
  private readonly never: RegExp;
  private readonly hasMaximum: boolean;
  private readonly exact: ReadonlySet<string>;

  constructor(
    readonly name: Name,
    { names, units, never, hasMaximum = false }: Vocabulary,
  ) {
    this.names = names.split(' ');
    this.never = anyWordOf(never);
    this.hasMaximum = hasMaximum;
    const extras = ['', ...(units?.split(' ') ?? [])];
    this.exact = new Set(this.names.flatMap((word) => extras.flatMap((unit) => [word + unit, unit + word])));
  }

  match(heading: Heading): number {
    if (heading.hasMaximum && !this.hasMaximum) return NO_MATCH;
    if (this.exact.has(heading.compact)) return EXACT;
    const isNamed =
      !heading.isPartial &&
      heading.hasAny(this.names) &&
      !heading.words.some((word) => this.never.test(word));
    return isNamed ? WITH_OTHER_WORDS : NO_MATCH;
  }
}
