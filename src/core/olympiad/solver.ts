import { gainNeeded, gainOf, type Gains, gainsOf } from './gains';
import { minimumAppeals } from './minimum-appeals';
import { countDiplomas, quotaOf, type Ranking } from './ranking';
import { RivalIndex } from './rival-index';
import { Teams } from './teams';

/** One olympiad's answers. Each part is worked out when it is first needed, and then kept. */
export class Solver {
  readonly quota: number;
  #teams?: Teams;
  #gains?: Gains;
  #diplomas?: Int32Array;
  #minimumAppeals?: Int32Array;
  #rivals?: RivalIndex;

  /** @param share Parts of `WHOLE_SHARE` that earn a diploma: a whole number strictly between none and all. */
  constructor(
    readonly ranking: Ranking,
    readonly share: number,
  ) {
    this.quota = quotaOf(ranking.placeOf.length, share);
  }

  get teams(): Teams {
    return (this.#teams ??= new Teams(this.ranking));
  }

  get diplomas(): Int32Array {
    return (this.#diplomas ??= countDiplomas(this.ranking, this.quota));
  }

  get minimumAppeals(): Int32Array {
    return (this.#minimumAppeals ??= minimumAppeals(this.ranking, this.gains, this.share, this.diplomas));
  }

  /** Entries `from` up to `to` of a smallest set that helps the province; `to` is at most that set's size. */
  rivals(province: number, from: number, to: number): number[] {
    if (from >= to) return [];
    this.#rivals ??= new RivalIndex(this.ranking, this.teams, this.gains);
    return this.#rivals.page(province, this.diplomas[province], from, to);
  }

  /**
   * The fewest of the candidates whose removal wins the province a diploma: the most helpful first, then by number.
   * Undefined where they are not enough. O(k log m) for k candidates.
   */
  rivalsAmong(province: number, candidates: readonly number[]): number[] | undefined {
    const { ranking, teams, share, diplomas } = this;
    if (diplomas[province] === teams.size(province)) return undefined;
    const place = ranking.placeOf[teams.member(province, diplomas[province])];
    const helpful = [...new Set(candidates)]
      .filter((rival) => rival !== province)
      .map((rival) => ({
        rival,
        gain: gainOf(teams.countBefore(rival, place - 1), teams.size(rival), share),
      }))
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain || a.rival - b.rival);

    let missing = gainNeeded(place, ranking.placeOf.length, share);
    const last = helpful.findIndex(({ gain }) => (missing -= gain) <= 0);
    return last < 0 ? undefined : helpful.slice(0, last + 1).map(({ rival }) => rival);
  }

  private get gains(): Gains {
    return (this.#gains ??= gainsOf(this.ranking, this.share));
  }
}
