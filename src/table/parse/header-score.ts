import { Heading } from '../headers';
import type { ColumnChoices } from '../../options/table-options';
import { Fit, POSITION, type Role } from '../role';

const MOST_SCORED_CELLS = 100;
/** A fallback word among others is no sign of a header, since rows hold such cells as "School of Science". */
const EXACTNESS: Partial<Record<Fit, number>> = { [Fit.EXACT]: 2, [Fit.LOOSE]: 1, [Fit.FALLBACK_EXACT]: 1 };

/** Tells a header by the roles that its cells name. */
export class HeaderScore<Name extends string> {
  private readonly hasPositions: boolean;
  private readonly matchers: readonly ((heading: Heading) => number)[];

  constructor(roles: readonly Role<Name>[], choices?: ColumnChoices<Name> | null) {
    const chosen = roles.map(({ name }) => (choices ? choices[name]?.trim() : undefined));
    this.hasPositions = chosen.some((choice) => POSITION.test(choice ?? ''));
    this.matchers = roles.map((role, index) => {
      const choice = chosen[index];
      if (choice === undefined || POSITION.test(choice))
        return (heading) => EXACTNESS[role.match(heading)] ?? 0;
      const { compact } = new Heading(choice);
      return (heading) => (compact !== '' && heading.compact === compact ? 2 : 0);
    });
  }

  /**
   * Scores a row by how many roles its cells name, then by how exactly, then by how many cells hold words.
   * One loose match is no sign, since any title or "Team A" has it. Nor is one exact match where columns are given
   * by position, since the real header may then name no role at all.
   */
  of(cells: readonly string[]): number {
    const headings = headingsOf(cells);
    const width = headings.length;
    let exactness = 0;
    for (const match of this.matchers) {
      const matches = headings.map(match);
      const best = Math.max(0, ...matches);
      if (best > 0) headings.splice(matches.indexOf(best), 1);
      exactness += best;
    }
    const named = width - headings.length;
    const isSign = named > 1 || (exactness === 2 && !this.hasPositions);
    return isSign ? 100 * named + exactness + width / 1000 : 0;
  }

  /** Whether the first cells name a role that the others do not. */
  addsRole(cells: readonly string[], others: readonly string[]): boolean {
    const [added, known] = [headingsOf(cells), headingsOf(others)];
    return this.matchers.some((match) => added.some(match) && !known.some(match));
  }
}

function headingsOf(cells: readonly string[]): Heading[] {
  return cells
    .filter((cell) => /\p{L}/u.test(cell))
    .slice(0, MOST_SCORED_CELLS)
    .map((cell) => new Heading(cell));
}
