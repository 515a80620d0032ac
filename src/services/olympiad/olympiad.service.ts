import { rankNamed } from '../../core/olympiad/named-ranking';
import { placesByScore } from '../../core/olympiad/places';
import { isBlank } from '../../core/olympiad/province-names';
import { rankInOrder, WHOLE_SHARE } from '../../core/olympiad/ranking';
import { Solver } from '../../core/olympiad/solver';
import { Spellings } from '../../core/olympiad/spellings';
import { type ContestRanking, readOlympiadContest } from '../../formats/olympiad/contest';
import type { Entries } from '../../formats/olympiad/entries';
import { checkRanking, likelyProvinceCount, TEAM_SIZE } from '../../formats/olympiad/ranking';
import { similarNames, tiedScores, unevenTeams } from '../../formats/olympiad/teams';
import { type OlympiadTableOptions, readOlympiadTable } from '../../formats/olympiad/table';
import { readText } from '../../formats/read-text';
import { enforce } from '../../input/limits';
import { counted } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import { argumentIssue } from '../../input/requirements';
import { word, type Wording } from '../../input/wording';
import type { Identity } from '../identity';
import { reportArgument, reportBlankName, Service } from '../service';
import { Olympiad } from './olympiad';

export const DEFAULT_DIPLOMA_PERCENT = 50;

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

export class OlympiadService extends Service {
  fromRanking({ ranking, diplomaPercent }: RankingRequest): Olympiad {
    const reading = this.startReading();
    enforce(reading.limit, ranking.length);
    const share = shareOf(diplomaPercent, reading);
    if (ranking.length % TEAM_SIZE !== 0) {
      const requirement = { code: 'WRONG_COUNT', required: 'four numbers for each province' } as const;
      reportArgument(reading, ['ranking'], requirement, counted(ranking.length, 'number'));
    }
    const provinceCount = likelyProvinceCount(ranking.length);
    checkRanking(ranking, provinceCount, reading.issues, (index, subject, requirement, got) => {
      const path = index === undefined ? ['ranking'] : ['ranking', index];
      return argumentIssue(reading.wording, path, requirement, got, subject && `In ranking, ${subject}`);
    });
    reading.issues.throwIfAny();
    const identity = ['ranking', { ranking, share }] as const;
    return new Olympiad(new Solver(rankInOrder(ranking, provinceCount), share), {
      identity,
      notices: reading.notices,
    });
  }

  fromResults({ results, diplomaPercent }: ResultsRequest): Olympiad {
    const reading = this.startReading();
    enforce(reading.limit, results.length);
    const share = shareOf(diplomaPercent, reading);
    results.forEach(({ province, score }, index) => {
      if (isBlank(province)) reportBlankName(reading, ['results', index, 'province']);
      if (!Number.isFinite(score)) {
        reportArgument(
          reading,
          ['results', index, 'score'],
          { code: 'OUT_OF_RANGE', required: 'a finite number' },
          score,
        );
      }
    });
    reading.issues.throwIfAny();
    const scores = results.map(({ score }) => score);
    const entries: Entries = {
      provinces: new Spellings(results.map(({ province }) => province)),
      places: placesByScore(scores),
      scores,
      nameAt: (index) => results[index].name ?? null,
    };
    return namedOlympiad(entries, share, reading, ['results', { results, share }]);
  }

  fromText(request: OlympiadTextRequest): Olympiad {
    const reading = this.startReading();
    const share = shareOf(request.diplomaPercent, reading);
    if (request.columns?.score != null && request.columns.rank != null) {
      const problem = (wording: Wording): string =>
        `At most one of ${wording.argument(['columns', 'score'])} and ${wording.argument(['columns', 'rank'])} ` +
        'may be set, got both. Keep the one to rank by.';
      reading.issues.fail({
        code: 'CONFLICTING_ARGUMENTS',
        ...word(problem, reading.wording),
        path: ['columns'],
      });
    }
    const read = readText<ContestRanking | Entries>(request, reading, {
      fromContest: readOlympiadContest,
      fromTable: (table) => readOlympiadTable(table, reading, request),
    });
    const { text, columns, where, skipIncompleteRows = false } = request;
    const identity = ['olympiad text', { text, columns, where, skipIncompleteRows, share }] as const;
    if ('provinces' in read) return namedOlympiad(read, share, reading, identity);
    return new Olympiad(new Solver(read.ranking, share), { identity, notices: reading.notices }, read);
  }
}

function shareOf(percent: number = DEFAULT_DIPLOMA_PERCENT, reading: Reading): number {
  const share = Math.round(percent * 100);
  if (!(share > 0 && share < WHOLE_SHARE && share / 100 === percent)) {
    const requirement = {
      code: 'OUT_OF_RANGE',
      required: 'above 0 and below 100, with at most two decimals',
    } as const;
    reportArgument(reading, ['diplomaPercent'], requirement, percent);
  }
  return share;
}

function namedOlympiad(entries: Entries, share: number, reading: Reading, identity: Identity): Olympiad {
  const ranking = rankNamed(entries.provinces, entries.places);
  reading.inform(() => unevenTeams(ranking));
  reading.inform(() => tiedScores(ranking));
  reading.warn(() => similarNames(ranking));
  const input = { ...entries, entries, provinceNames: ranking.names, rowOf: ranking.rowOf };
  return new Olympiad(new Solver(ranking, share), { identity, notices: reading.notices }, input);
}
