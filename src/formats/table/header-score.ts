import { Heading } from './headers';
import type { TopRowScore } from './layout';
import { type ColumnChoices, EXACT, NO_MATCH, POSITION, type Role } from './role';

const MOST_SCORED_CELLS = 100;

/**
 * Scores a row as a header: by how many roles its cells name, then by how exactly, then by how many cells hold words.
 * One loose match is no sign, since any title or "Team A" has it. Nor is one exact match where columns are given
 * by position, since the real header may then name no role at all.
 */
export function scoreByRoles<Name extends string>(
  roles: readonly Role<Name>[],
  choices: ColumnChoices<Name>,
): TopRowScore {
  const chosen = roles.map(({ name }) => choices[name]?.trim());
  const hasPositions = chosen.some((choice) => POSITION.test(choice ?? ''));
  const matchers = roles.map((role, index): ((heading: Heading) => number) => {
    const choice = chosen[index];
    if (choice === undefined || POSITION.test(choice)) return (heading) => role.match(heading);
    const { compact } = new Heading(choice);
    return (heading) => (compact !== '' && heading.compact === compact ? EXACT : NO_MATCH);
  });

  return (cells) => {
    const headings = cells
      .filter((cell) => /\p{L}/u.test(cell))
      .slice(0, MOST_SCORED_CELLS)
      .map((cell) => new Heading(cell));
    const width = headings.length;
    let exactness = 0;
    for (const match of matchers) {
      const matches = headings.map(match);
      const best = Math.max(NO_MATCH, ...matches);
      if (best > NO_MATCH) headings.splice(matches.indexOf(best), 1);
      exactness += best;
    }
    const named = width - headings.length;
    const isSign = named > 1 || (exactness === EXACT && !hasPositions);
    return isSign ? 100 * named + exactness + width / 1000 : 0;
  };
}
