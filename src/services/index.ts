// `umpire-graphql/services`: the answers, with no server and no GraphQL.
import { limitsOf } from '../input/limits';
import { listed, quote } from '../input/phrases';
import { createServices as createWithin, type StandardServices } from './services';

const LIMITS = ['maxPlayers', 'maxRounds', 'maxParticipants'] as const;

export type ServiceLimits = Partial<Record<(typeof LIMITS)[number], number>>;

/** The three services. Their methods throw `InputError`, or `LimitError` past a limit that is given here. */
export function createServices(limits: ServiceLimits = {}): StandardServices {
  for (const [name, max = Infinity] of Object.entries<unknown>(limits)) {
    if (!LIMITS.some((each) => each === name))
      throw new TypeError(`There is no limit ${quote(name)}. Use ${listed(LIMITS, String)}.`);
    if (typeof max !== 'number' || !(max >= 1))
      throw new TypeError(`${name} must be a number of 1 or more, got ${quote(String(max))}.`);
  }
  return createWithin(limitsOf(limits));
}

export { InputError, type Issue } from '../input/issues';
export { LimitError } from '../input/limits';
export { InputNoticeCode, InputNoticeSeverity, type Notice } from '../input/notices';
export type { Group, Groups } from './groups';
export type { StandardServices } from './services';

export { DraftBand } from '../core/draft/bands';
export { DraftMetric } from '../core/draft/rubric';
export { DraftCategory, DraftRule } from '../core/draft/rules';
export type { Assessment } from './draft/assessment';
export { type Board, DraftPlayerOrder } from './draft/board';
export type { DraftRequest, DraftTextRequest } from './draft/draft.service';

export { RpsGesture, RpsOutcome } from '../core/rps/round';
export type { RpsGroupsRequest, RpsRequest, RpsTextRequest } from './rps/rps.service';
export type { Player, ScoredRound, Tournament } from './rps/tournament';

export { type Olympiad, OlympiadProvinceOrder } from './olympiad/olympiad';
export type {
  OlympiadGroupsRequest,
  OlympiadTextRequest,
  RankingRequest,
  ResultsRequest,
} from './olympiad/olympiad.service';
export type { Outcome } from './olympiad/outcome';
export type { Participant } from './olympiad/participants';
export type { Province, Rival } from './olympiad/province';
