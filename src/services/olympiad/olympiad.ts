import { foldName, provinceInDigits } from '../../core/olympiad/province-names';
import { quotaOf } from '../../core/olympiad/rule';
import type { Solver } from '../../core/olympiad/solver';
import { NO_AWARD } from '../../core/olympiad/standing';
import { writeLines } from '../../problems/contest-output';
import { olympiadColumns, rivalsWork } from '../../problems/olympiad/csv';
import { InputError, Issues } from '../../diagnostics/issues';
import type { Reading } from '../../diagnostics/reading';
import { argumentIssue } from '../../diagnostics/requirements';
import type { Entries } from '../../problems/olympiad/entries';
import type { Award, OlympiadOptions } from '../../problems/olympiad/options';
import { OLYMPIAD } from '../../problems/olympiad/problem';
import { awardsIn } from '../../problems/olympiad/rule';
import type { ResultColumns } from '../../result/columns';
import { ContestAnswer } from '../answer';
import { Listing, type ListQuery, type Search } from '../listing';
import { type Page, pageLength } from '../paging';
import { type AwardSummary, MedalTable } from './medal-table';
import { Outcome } from './outcome';
import { Participants } from './participants';
import { Province } from './province';

export interface ProvinceQuery {
  readonly number?: number | null;
  readonly name?: string | null;
}

export enum OlympiadProvinceOrder {
  NUMBER = 'NUMBER',
  NAME = 'NAME',
  DIPLOMAS = 'DIPLOMAS',
  AWARDS = 'AWARDS',
  MINIMUM_APPEALS = 'MINIMUM_APPEALS',
}

export type ProvincePage = ListQuery<OlympiadProvinceOrder>;

/** One olympiad's answers. Province numbers count from 1 here, and from 0 in the solver. */
export class Olympiad extends ContestAnswer {
  readonly provinceCount: number;
  readonly participantCount: number;
  readonly quota: number;
  readonly tiers: readonly Award[];
  /** Whether the request names its awards. */
  readonly hasAwards: boolean;
  #medalTable?: MedalTable;
  #rivalsWork?: number;
  #minimumAppeals?: readonly (number | null)[];
  #listing?: Listing<OlympiadProvinceOrder>;
  #participants?: Participants;
  #byName?: ReadonlyMap<string, number>;

  constructor(
    readonly solver: Solver,
    reading: Reading<OlympiadOptions>,
    private readonly input: Entries = {},
  ) {
    super(OLYMPIAD, reading, solver.ranking.placeOf.length, input.ledger);
    this.provinceCount = solver.ranking.provinceCount;
    this.participantCount = solver.ranking.placeOf.length;
    this.quota = quotaOf(solver.rule.last, this.participantCount);
    this.tiers = awardsIn(reading.request);
    this.hasAwards = reading.request.awards != null;
  }

  get diplomaCount(): number {
    return this.solver.standing.diplomaCount;
  }

  get awards(): readonly AwardSummary[] {
    return this.medalTable.awards;
  }

  get medalTable(): MedalTable {
    return (this.#medalTable ??= new MedalTable(this.solver, this.tiers, this.input));
  }

  get minimumAppeals(): readonly (number | null)[] {
    return (this.#minimumAppeals ??= this.provincePage({}).map(({ minimumAppeals }) => minimumAppeals));
  }

  get allParticipants(): Participants {
    return (this.#participants ??= new Participants(this, this.input));
  }

  override csvWork(page: Page): number {
    this.#rivalsWork ??= rivalsWork(this.input.provinceNames);
    return super.csvWork(page) + pageLength(this.provinceCount, { limit: page.limit }) * this.#rivalsWork;
  }

  /** The name of a tier by its index. Null for `NO_AWARD`. */
  awardName(tier: number): string | null {
    return tier === NO_AWARD ? null : this.tiers[tier].name;
  }

  nameAt(index: number): string {
    return this.input.provinceNames?.[index] ?? String(index + 1);
  }

  countProvinces(search: Search): number {
    return this.listing.count(search);
  }

  provincePage(page: ProvincePage = {}): Province[] {
    return this.listing.page(page, undefined, (index) => new Province(this, index));
  }

  /** The units of work in searching and sorting for a page. */
  provinceWork(page: ProvincePage): number {
    return this.listing.work(page);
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
    this.checkProvinces('against', against);
    return new Outcome(this, against);
  }

  /** Refuses an argument that has the number of no province. */
  checkProvinces(argument: string, numbers: readonly number[]): void {
    const issues = new Issues();
    const required =
      this.provinceCount > 0
        ? `a province number from 1 to ${this.provinceCount}`
        : 'a province, and there are none';
    numbers.forEach((number, index) => {
      if (this.has(number)) return;
      issues.add(() => argumentIssue([argument, index], { code: 'UNKNOWN_PROVINCE', required }, number));
    });
    issues.throwIfAny();
  }

  resultColumns(): ResultColumns {
    const { solver, rowOf } = this.allParticipants.listed;
    return olympiadColumns(solver, { ...this.input, rowOf }, this.hasAwards ? this.tiers : undefined);
  }

  protected writeContestOutput(): string {
    return writeLines(this.minimumAppeals.map((count) => count ?? -1));
  }

  private get listing(): Listing<OlympiadProvinceOrder> {
    return (this.#listing ??= new Listing(
      this.provinceCount,
      { nameAt: (index) => this.nameAt(index) },
      OlympiadProvinceOrder,
      (index, order) => {
        if (order === OlympiadProvinceOrder.AWARDS) return this.medalTable.sortKeyOf(index);
        return (
          order === OlympiadProvinceOrder.DIPLOMAS ? this.solver.standing.diplomas : this.minimumAppeals
        )[index];
      },
    ));
  }

  private has(number: number): boolean {
    return number >= 1 && number <= this.provinceCount;
  }

  private indexOfName(folded: string): number | undefined {
    const names = this.input.provinceNames;
    if (!names) return provinceInDigits(folded, this.provinceCount);
    this.#byName ??= new Map(names.map((name, index) => [foldName(name), index]));
    return this.#byName.get(folded);
  }
}
