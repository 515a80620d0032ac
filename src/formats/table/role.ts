import type { Heading } from './headers';

/** How well a header names a role. */
export const NO_MATCH = 0;
const WITH_OTHER_WORDS = 1;
export const EXACT = 2;

interface Vocabulary {
  /** Space-separated, in lower case; a name of two words is written as one. */
  readonly names: string;
  /** What may stand beside a name and leave the match exact. */
  readonly units?: string;
  /** Words that show a column to be about something else. */
  readonly never?: string;
}

/** Something a column can be for, and the headers that say so. */
export class Role<Name extends string = string> {
  readonly names: readonly string[];
  private readonly never: readonly string[];
  private readonly exact: ReadonlySet<string>;

  constructor(
    readonly name: Name,
    { names, units, never }: Vocabulary,
  ) {
    this.names = names.split(' ');
    this.never = never?.split(' ') ?? [];
    const extras = ['', ...(units?.split(' ') ?? [])];
    this.exact = new Set(this.names.flatMap((word) => extras.flatMap((unit) => [word + unit, unit + word])));
  }

  match(heading: Heading): number {
    if (this.exact.has(heading.compact)) return EXACT;
    const isNamed = !heading.isPartial && heading.hasAny(this.names) && !heading.hasAny(this.never);
    return isNamed ? WITH_OTHER_WORDS : NO_MATCH;
  }
}
