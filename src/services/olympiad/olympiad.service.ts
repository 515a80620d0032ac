import { rankNamed } from '../../core/olympiad/named-ranking';
import { placesByScore, roundScore } from '../../core/olympiad/places';
import { isBlank } from '../../core/olympiad/province-names';
import { rankInOrder, WHOLE_SHARE } from '../../core/olympiad/ranking';
import { Solver } from '../../core/olympiad/solver';
import { Spellings } from '../../core/olympiad/spellings';
import { type ContestRanking, readOlympiadContest } from '../../problems/olympiad/contest';
import { warnOfContest } from '../../problems/olympiad/contest-warnings';
import { DEFAULT_DIPLOMA_PERCENT, rivalsWork } from '../../problems/olympiad/csv';
import type { Entries } from '../../problems/olympiad/entries';
import { checkRanking, likelyProvinceCount, TEAM_SIZE } from '../../problems/olympiad/ranking';
import { entriesOf, type Results, resultsOf } from '../../problems/olympiad/results';
import { type OlympiadTableOptions, readOlympiadTable } from '../../problems/olympiad/table';
import { similarNames, tiedScores, unevenTeams } from '../../problems/olympiad/teams';
import { readText } from '../../problems/read-text';
import { enforce } from '../../diagnostics/limits';
import { counted } from '../../diagnostics/phrases';
import type { Reading } from '../../diagnostics/reading';
import { argumentFault } from '../../diagnostics/requirements';
import { once } from '../../table/collections';
import type { GroupOptions } from '../../table/table';
import type { Provenance } from '../answer';
import { Groups } from '../groups';
import { provenanceOf } from '../identity';
import { reportArgument, reportBlankName, Service } from '../service';
import { Olympiad } from './olympiad';

const FINITE = { code: 'OUT_OF_RANGE', required: 'a finite number' } as const;

interface Request {
  readonly diplomaPercent?: number;
}

export interface RankingRequest extends Request {
  readonly ranking: readonly number[];
}

export interface Result {
  readonly name?: string | null;
  readonly province: string;
  /** Higher is better. */
  readonly score: number;
}

export interface ResultsRequest extends Request {
  readonly results: readonly Result[];
}

export interface OlympiadTextRequest extends Request, OlympiadTableOptions {
  readonly text: string;
}

export interface OlympiadGroupsRequest extends OlympiadTextRequest, GroupOptions {}

/** What judging needs besides the participants. */
interface Terms {
  readonly share: number;
  readonly reading: Reading;
  readonly provenance: Provenance;
}

export class OlympiadService extends Service {
  fromRanking(request: RankingRequest): Olympiad {
    const { ranking } = request;
    const { share, reading, provenance } = termsOf('ranking', request, this.startReading());
    enforce(reading.limit, ranking.length);
    if (ranking.length % TEAM_SIZE !== 0) {
      const requirement = { code: 'WRONG_COUNT', required: 'four numbers for each province' } as const;
      reportArgument(reading, ['ranking'], requirement, counted(ranking.length, 'number'));
    }
    const provinceCount = likelyProvinceCount(ranking.length);
    checkRanking(ranking, provinceCount, reading, (index, subject, requirement, got) => {
      const path = index === undefined ? ['ranking'] : ['ranking', index];
      return argumentFault(path, requirement, got, subject && `In ranking, ${subject}`);
    });
    reading.issues.throwIfAny();
    return new Olympiad(new Solver(rankInOrder(ranking, provinceCount), share), provenance);
  }

  fromResults(request: ResultsRequest): Olympiad {
    const { results } = request;
    const terms = termsOf('results', request, this.startReading());
    const { reading } = terms;
    enforce(reading.limit, results.length);
    results.forEach(({ province, score }, index) => {
      if (isBlank(province)) reportBlankName(reading, ['results', index, 'province']);
      if (!Number.isFinite(score)) reportArgument(reading, ['results', index, 'score'], FINITE, score);
    });
    reading.issues.throwIfAny();
    const scores = results.map(({ score }) => score);
    const entries: Entries = {
      teams: Spellings.of(results.map(({ province }) => province)).teams(),
      places: placesByScore(scores.map(roundScore)),
      scores,
      provinceAt: (index) => results[index].province,
      nameAt: (index) => results[index].name ?? null,
    };
    return namedOlympiad(entries, terms);
  }

  fromText(request: OlympiadTextRequest): Olympiad {
    const terms = textTermsOf('olympiad text', request, this.startReading());
    const { share, reading, provenance } = terms;
    const read = readText<ContestRanking | Results>(request, reading, {
      fromContest: (contest) => readOlympiadContest(contest, reading),
      fromTable: (text) => readOlympiadTable(text, reading, request, share),
    });
    return 'ledger' in read
      ? judge(read, terms)
      : new Olympiad(new Solver(read.ranking, share), provenance, read);
  }

  fromTextByGroup(request: OlympiadGroupsRequest): Groups<Olympiad> {
    const { share, ...table } = textTermsOf('olympiad groups', request, this.startReading());
    const results = readText(request, table.reading, {
      fromTable: (text) => readOlympiadTable(text, table.reading, request, share),
    });
    return new Groups(
      results.ledger,
      table.provenance,
      ({ ledger, indexes, reading, provenance }) =>
        judge(resultsOf(results, ledger, indexes), { share, reading, provenance }),
      once(() => rivalsWork(results.provinces.teams().names)),
    );
  }
}

function termsOf(kind: string, request: Request, reading: Reading): Terms {
  const { diplomaPercent: percent = DEFAULT_DIPLOMA_PERCENT, ...rest } = request;
  const share = Math.round(percent * 100);
  if (!(share > 0 && share < WHOLE_SHARE && share / 100 === percent)) {
    const required = 'above 0 and below 100, with at most two decimals';
    reportArgument(reading, ['diplomaPercent'], { code: 'OUT_OF_RANGE', required }, percent);
  }
  return { share, reading, provenance: provenanceOf(reading, kind, { ...rest, share }) };
}

function textTermsOf(kind: string, request: OlympiadTextRequest, reading: Reading): Terms {
  const filled = { ...request, skipIncompleteRows: request.skipIncompleteRows ?? false };
  const terms = termsOf(kind, filled, reading);
  if (request.columns?.score == null || request.columns.rank == null) return terms;
  return reading.fail({
    code: 'CONFLICTING_ARGUMENTS',
    path: ['columns'],
    text: (wording) =>
      `At most one of ${wording.argument(['columns', 'score'])} and ${wording.argument(['columns', 'rank'])} ` +
      'may be set, got both. Keep the one to rank by.',
  });
}

/** Ranks the rows of a table, or of one of its groups. */
function judge(results: Results, terms: Terms): Olympiad {
  warnOfContest(results, terms.reading);
  return namedOlympiad(entriesOf(results), terms);
}

function namedOlympiad(entries: Entries, { share, reading, provenance }: Terms): Olympiad {
  const ranking = rankNamed(entries.teams, entries.places);
  reading.inform(() => unevenTeams(ranking));
  reading.inform(() => tiedScores(ranking));
  reading.warn(() => similarNames(ranking));
  const input = { ...entries, entries, provinceNames: ranking.names, rowOf: ranking.rowOf };
  return new Olympiad(new Solver(ranking, share), provenance, input);
}
