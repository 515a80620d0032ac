import type { NamedRanking } from '../../core/olympiad/named-ranking';
import { foldName, provinceInDigits } from '../../core/olympiad/province-names';
import type { Solver } from '../../core/olympiad/solver';
import { writeLines } from '../../formats/contest-output';
import { type ParticipantVerdict, writeOlympiadCsv } from '../../formats/olympiad/csv';
import type { Entries } from '../../formats/olympiad/entries';
import { InputError, Issues } from '../../input/issues';
import type { Notices } from '../../input/notices';
import { argumentIssue } from '../../input/requirements';
import { GRAPHQL_WORDING } from '../../input/wording';
import { Answer } from '../answer';
import { buildPage, type Page } from '../paging';
import { Outcome } from './outcome';
import { Province, type Roster } from './province';

export interface ProvinceQuery {
  readonly number?: number | null;
  readonly name?: string | null;
}

/** What an olympiad has beyond a bare ranking, when it comes from results or a table. */
export interface Named {
  readonly ranking: NamedRanking;
  readonly entries: Entries;
}

/** One olympiad's answers. Province numbers count from 1 here, and from 0 in the solver. */
export class Olympiad extends Answer implements Roster {
  readonly provinceCount: number;
  readonly participantCount: number;
  readonly quota: number;
  #diplomaCount?: number;
  #minimumAppeals?: readonly (number | null)[];
  #byName?: ReadonlyMap<string, number>;

  constructor(
    readonly solver: Solver,
    notices: Notices,
    private readonly named?: Named,
  ) {
    super(notices, solver.ranking.placeOf.length, named?.entries.origin);
    this.provinceCount = solver.ranking.provinceCount;
    this.participantCount = solver.ranking.placeOf.length;
    this.quota = solver.quota;
  }

  get diplomaCount(): number {
    return (this.#diplomaCount ??= this.solver.diplomas.reduce((sum, count) => sum + count, 0));
  }

  get minimumAppeals(): readonly (number | null)[] {
    return (this.#minimumAppeals ??= this.provincePage({}).map(({ minimumAppeals }) => minimumAppeals));
  }

  nameAt(index: number): string {
    return this.named ? this.named.ranking.names[index] : String(index + 1);
  }

  provincePage(page: Page): Province[] {
    return buildPage(this.provinceCount, page, (index) => new Province(this, index));
  }

  findProvince({ number, name }: ProvinceQuery): Province | null {
    if ((number == null) === (name == null)) {
      const [path, got] = name == null ? ['number', 'neither'] : ['name', 'both'];
      const message = `province must have exactly one of number and name, got ${got}.`;
      const summary = `A province is found by its number or by its name, got ${got}.`;
      throw new InputError([{ code: 'CONFLICTING_ARGUMENTS', message, summary, path: [path] }]);
    }
    const index = number == null ? this.indexOfName(foldName(name ?? '')) : number - 1;
    return index !== undefined && this.has(index + 1) ? new Province(this, index) : null;
  }

  uphold(against: readonly number[]): Outcome {
    const issues = new Issues();
    const required =
      this.provinceCount > 0
        ? `a province number from 1 to ${this.provinceCount}`
        : 'a province, and there are none';
    against.forEach((number, index) => {
      if (this.has(number)) return;
      issues.add(() =>
        argumentIssue(GRAPHQL_WORDING, ['against', index], { code: 'UNKNOWN_PROVINCE', required }, number),
      );
    });
    issues.throwIfAny();
    return new Outcome(this, against);
  }

  protected writeContestOutput(): string {
    return writeLines(this.minimumAppeals.map((count) => count ?? -1));
  }

  protected writeCsv(): string {
    const { provinceOf, placeOf } = this.solver.ranking;
    const verdicts = new Array<ParticipantVerdict>(placeOf.length);
    placeOf.forEach((place, participant) => {
      const { name, minimumAppeals, diplomas, size } = new Province(this, provinceOf[participant]);
      verdicts[this.named?.ranking.rowOf[participant] ?? participant] = {
        province: name,
        place,
        hasDiploma: place <= this.quota,
        minimumAppeals,
        hasAllDiplomas: diplomas === size,
      };
    });
    return writeOlympiadCsv(verdicts, this.named?.entries);
  }

  private has(number: number): boolean {
    return number >= 1 && number <= this.provinceCount;
  }

  private indexOfName(folded: string): number | undefined {
    if (!this.named) return provinceInDigits(folded, this.provinceCount);
    this.#byName ??= new Map(this.named.ranking.names.map((name, index) => [foldName(name), index]));
    return this.#byName.get(folded);
  }
}
