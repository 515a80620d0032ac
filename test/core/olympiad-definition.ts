// The olympiad as its rules define it, with no use of the solver's ideas.

export interface Entry {
  province: string;
  score: number;
}

export function standing(entries: Entry[], percent: number, removed: string[] = []) {
  const remaining = entries.filter(({ province }) => !removed.includes(province));
  const quota = Number((BigInt(remaining.length) * BigInt(Math.round(percent * 100))) / 10_000n);
  const placeOf = (entry: Entry) => 1 + remaining.filter((other) => other.score > entry.score).length;
  const places = (name: string) =>
    remaining
      .filter(({ province }) => province === name)
      .map(placeOf)
      .sort((a, b) => a - b);
  const diplomas = (name: string) => places(name).filter((place) => place <= quota).length;
  return { participantCount: remaining.length, quota, places, diplomas };
}

/** Tries every subset of the other provinces, or of some of them. */
export function fewestAppeals(
  entries: Entry[],
  percent: number,
  name: string,
  among = entries.map(({ province }) => province),
) {
  const others = [...new Set(among)].filter((other) => other !== name);
  const now = standing(entries, percent).diplomas(name);
  const sizes = others
    .reduce((subsets, other) => subsets.flatMap((subset) => [subset, [...subset, other]]), [[]])
    .filter((subset) => standing(entries, percent, subset).diplomas(name) > now)
    .map((subset) => subset.length);
  return sizes.length > 0 ? Math.min(...sizes) : null;
}
