import { countTied, type Ranking, teamSizes } from '../../core/olympiad/ranking';
import { foldName, lettersOf } from '../../diagnostics/folding';
import type { Finding } from '../../diagnostics/finding';
import { counted, listed, quote } from '../../diagnostics/phrases';

export function unevenTeams(ranking: Ranking): Finding | undefined {
  const sizes = [...new Set(teamSizes(ranking))];
  if (sizes.length < 2) return undefined;
  const text = `Teams have ${Math.min(...sizes)} to ${Math.max(...sizes)} participants. An appeal removes a whole team, whatever its size.`;
  return { code: 'UNEVEN_TEAMS', text };
}

export function tiedScores(ranking: Ranking): Finding | undefined {
  const tied = countTied(ranking);
  if (tied === 0) return undefined;
  const text = `${counted(tied, 'participant')} are tied. Equals share the better place, so a tie across the quota gives all of them diplomas.`;
  return { code: 'TIED_SCORES', text };
}

/** Whether `similarNames` would find any. It takes all the names at once, which is several times as quick. */
export function hasSimilarNames(folded: readonly string[]): boolean {
  return new Set(lettersOf(folded.join('\0')).split('\0')).size < folded.length;
}

/** Finds provinces that differ only in accents or punctuation, which are more often one province than two. */
export function similarNames(names: readonly string[]): Finding | undefined {
  const firstOf = new Map<string, string>();
  const pairs: [string, string][] = [];
  for (const name of names) {
    const key = lettersOf(foldName(name));
    const first = firstOf.get(key);
    if (first === undefined) firstOf.set(key, name);
    else pairs.push([first, name]);
  }
  if (pairs.length === 0) return undefined;
  const text =
    'These count as different provinces, though they differ only in accents or punctuation: ' +
    `${listed(pairs, ([first, second]) => `${quote(second)} beside ${quote(first)}`, 4)}. If they are one, spell them alike.`;
  return { code: 'SIMILAR_NAMES', text, ifAccepted: 'They are different provinces' };
}
