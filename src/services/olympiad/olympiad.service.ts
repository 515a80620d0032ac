import { type NamedRanking, rankResults, type Result } from '../../core/olympiad/rank-results';
import { countTied, rankInOrder, type Ranking, teamSizes, WHOLE_SHARE } from '../../core/olympiad/ranking';
import { Solver } from '../../core/olympiad/solver';
import { readOlympiadContest } from '../../formats/olympiad/contest';
import { checkRanking, likelyProvinceCount, TEAM_SIZE } from '../../formats/olympiad/ranking';
import type { OlympiadRole } from '../../formats/olympiad/roles';
import { readOlympiadTable } from '../../formats/olympiad/table';
import { readText } from '../../formats/read-text';
import type { ColumnChoices } from '../../formats/table/role';
import { enforce } from '../../input/limits';
import { InputNoticeCode } from '../../input/notices';
import { counted } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import { argumentIssue } from '../../input/requirements';
import { reportArgument, reportBlankName, Service } from '../service';
import { Olympiad } from './olympiad';

export const DEFAULT_DIPLOMA_PERCENT = 50;

interface Request {
  readonly diplomaPercent?: number;
}

export interface RankingRequest extends Request {
  readonly ranking: readonly number[];
}

export interface ResultsRequest extends Request {
  readonly results: readonly Result[];
}

export interface OlympiadTextRequest extends Request {
  readonly text: string;
  readonly columns?: ColumnChoices<OlympiadRole> | null;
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
    return new Olympiad(new Solver(rankInOrder(ranking, provinceCount), share), undefined, reading.notices);
  }

  fromResults({ results, diplomaPercent }: ResultsRequest): Olympiad {
    const reading = this.startReading();
    enforce(reading.limit, results.length);
    const share = shareOf(diplomaPercent, reading);
    results.forEach(({ province, score }, index) => {
      if (province.trim() === '') reportBlankName(reading, ['results', index, 'province']);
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
    return namedOlympiad(rankResults(results), share, reading);
  }

  fromText({ text, diplomaPercent, columns }: OlympiadTextRequest): Olympiad {
    const reading = this.startReading();
    const share = shareOf(diplomaPercent, reading);
    if (columns?.score != null && columns.rank != null) {
      const [score, rank] = ['score', 'rank'].map((role) => reading.wording.argument(['columns', role]));
      const message = `At most one of ${score} and ${rank} may be set, got both. Keep the one to rank by.`;
      reading.issues.fail({ code: 'CONFLICTING_ARGUMENTS', message, path: ['columns'] });
    }
    const read = readText<Ranking | Result[]>(text, reading, {
      fromContest: readOlympiadContest,
      fromTable: (table) => readOlympiadTable(table, reading, columns ?? {}),
    });
    if (Array.isArray(read)) return namedOlympiad(rankResults(read), share, reading);
    return new Olympiad(new Solver(read, share), undefined, reading.notices);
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

function namedOlympiad(ranking: NamedRanking, share: number, reading: Reading): Olympiad {
  const sizes = [...new Set(teamSizes(ranking))];
  if (sizes.length > 1) {
    const message = `Teams have ${Math.min(...sizes)} to ${Math.max(...sizes)} participants. An appeal removes a whole team, whatever its size.`;
    reading.notice(InputNoticeCode.UNEVEN_TEAMS, null, message);
  }
  const tied = countTied(ranking);
  if (tied > 0) {
    const message = `${counted(tied, 'participant')} are tied. Equals share the better place, so a tie across the quota gives all of them diplomas.`;
    reading.notice(InputNoticeCode.TIED_SCORES, null, message);
  }
  return new Olympiad(new Solver(ranking, share), ranking.names, reading.notices);
}
