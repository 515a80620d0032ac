import type { NamedRanking } from '../../core/olympiad/named-ranking';
import { countTied, type Ranking, teamSizes } from '../../core/olympiad/ranking';
import { foldName, lettersOf } from '../../diagnostics/folding';
import { InputNoticeCode, type Remark } from '../../diagnostics/notices';
import { counted, listed, quote } from '../../diagnostics/phrases';

export function unevenTeams(ranking: Ranking): Remark | undefined {
  const sizes = [...new Set(teamSizes(ranking))];
  if (sizes.length < 2) return undefined;
  const text = `Teams have ${Math.min(...sizes)} to ${Math.max(...sizes)} participants. An appeal removes a whole team, whatever its size.`;
  return { code: InputNoticeCode.UNEVEN_TEAMS, text };
}

export function tiedScores(ranking: Ranking): Remark | undefined {
  const tied = countTied(ranking);
  if (tied === 0) return undefined;
  const text = `${counted(tied, 'participant')} are tied. Equals share the better place, so a tie across the quota gives all of them diplomas.`;
  return { code: InputNoticeCode.TIED_SCORES, text };
}

/** Warns of provinces that differ only in accents or punctuation, which are more often one province than two. */
export function similarNames({ names }: NamedRanking): Remark | undefined {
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
    'Counted as different provinces, though they differ only in accents or punctuation: ' +
    `${listed(pairs, ([first, second]) => `${quote(second)} beside ${quote(first)}`, 4)}. If they are one, spell them alike.`;
  return { code: InputNoticeCode.SIMILAR_NAMES, text };
}
