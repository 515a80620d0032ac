import { type Limits, NO_LIMITS } from '../diagnostics/limits';
import type { Board } from './draft/board';
import { type DraftRequest, type DraftTextRequest, grade, gradeText } from './draft/draft.service';
import type { Groups } from './groups';
import type { Olympiad } from './olympiad/olympiad';
import {
  fromRanking,
  fromResults,
  fromText,
  type OlympiadGroupsRequest,
  type OlympiadTextRequest,
  type RankingRequest,
  type ResultsRequest,
} from './olympiad/olympiad.service';
import {
  type RpsGroupsRequest,
  type RpsRequest,
  type RpsTextRequest,
  score,
  scoreText,
} from './rps/rps.service';
import type { Tournament } from './rps/tournament';

export type Awaitable<Value> = Value | Promise<Value>;

/** Each method checks its input and returns the answer, or throws `InputError` or `LimitError`. */
export interface StandardServices {
  readonly draft: {
    grade: (request: DraftRequest) => Board;
    gradeText: (request: DraftTextRequest) => Board;
  };
  readonly rps: {
    score: (request: RpsRequest) => Tournament;
    scoreText: (request: RpsTextRequest) => Tournament;
    scoreTextByGroup: (request: RpsGroupsRequest) => Groups<Tournament>;
  };
  readonly olympiad: {
    fromRanking: (request: RankingRequest) => Olympiad;
    fromResults: (request: ResultsRequest) => Olympiad;
    fromText: (request: OlympiadTextRequest) => Olympiad;
    fromTextByGroup: (request: OlympiadGroupsRequest) => Groups<Olympiad>;
  };
}

/** The services as a team may write them: each method also gets the request's context, and may be async. */
export type Services<Context = object> = {
  readonly [Name in keyof StandardServices]: {
    readonly [Method in keyof StandardServices[Name]]: StandardServices[Name][Method] extends (
      request: infer Request,
    ) => infer Answer
      ? (request: Request, context: Context) => Awaitable<Answer>
      : never;
  };
};

export function createServices({
  maxPlayers,
  maxRounds,
  maxParticipants,
}: Limits = NO_LIMITS): StandardServices {
  // A text has an answer for each group exactly where it is grouped.
  const whole = { groupBy: null };
  return {
    draft: {
      grade: (request) => grade(request, maxPlayers),
      gradeText: (request) => gradeText(request, maxPlayers),
    },
    rps: {
      score: (request) => score(request, maxRounds),
      scoreText: (request) => scoreText({ ...request, ...whole }, maxRounds, false) as Tournament,
      scoreTextByGroup: (request) => scoreText(request, maxRounds) as Groups<Tournament>,
    },
    olympiad: {
      fromRanking: (request) => fromRanking(request, maxParticipants),
      fromResults: (request) => fromResults(request, maxParticipants),
      fromText: (request) => fromText({ ...request, ...whole }, maxParticipants, false) as Olympiad,
      fromTextByGroup: (request) => fromText(request, maxParticipants) as Groups<Olympiad>,
    },
  };
}
