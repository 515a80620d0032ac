import {
  gesturesOf,
  type Round,
  roundCandies,
  roundOutcome,
  type RpsGesture,
  type RpsOutcome,
  type SeatCounts,
  SEATS,
} from '../../core/rps/round';
import { runningTotals, type Standing, standingsOf } from '../../core/rps/standings';
import type { Reading } from '../../diagnostics/reading';
import { writeLine } from '../../problems/contest-output';
import { rpsColumns } from '../../problems/rps/csv';
import type { RpsLog } from '../../problems/rps/log';
import { RPS } from '../../problems/rps/problem';
import type { ResultColumns } from '../../result/columns';
import { ContestAnswer } from '../answer';
import { buildPage, type Page } from '../paging';

export interface Player extends Standing {
  readonly seat: number;
  readonly name: string;
}

/** The scored rounds of one tournament. */
export class Tournament extends ContestAnswer {
  readonly roundCount: number;
  #players?: readonly Player[];
  #totals?: Int32Array;

  constructor(
    private readonly log: RpsLog,
    private readonly names: readonly string[],
    reading: Reading,
  ) {
    super(RPS, reading, log.rounds.length, log.ledger);
    this.roundCount = log.rounds.length;
  }

  get players(): readonly Player[] {
    this.#players ??= standingsOf(this.log.rounds).map((standing, seat) => ({
      seat: seat + 1,
      name: this.names[seat],
      ...standing,
    }));
    return this.#players;
  }

  roundPage(page: Page = {}): ScoredRound[] {
    return buildPage(
      this.roundCount,
      page,
      (index) => new ScoredRound(index + 1, this.log.rounds[index], this),
    );
  }

  totalsThrough(roundNumber: number): SeatCounts {
    const totals = (this.#totals ??= runningTotals(this.log.rounds));
    const start = SEATS * (roundNumber - 1);
    return [totals[start], totals[start + 1], totals[start + 2]];
  }

  resultColumns(): ResultColumns {
    return rpsColumns(this.log, this.names);
  }

  protected writeContestOutput(): string {
    return writeLine(this.players.map(({ candies }) => candies));
  }
}

/** One round's result, worked out when it is asked for. */
export class ScoredRound {
  constructor(
    readonly number: number,
    private readonly round: Round,
    private readonly tournament: Tournament,
  ) {}

  get outcome(): RpsOutcome {
    return roundOutcome(this.round);
  }

  get gestures(): RpsGesture[] {
    return gesturesOf(this.round);
  }

  get candies(): SeatCounts {
    return [...roundCandies(this.round)];
  }

  get totals(): SeatCounts {
    return this.tournament.totalsThrough(this.number);
  }
}
