// What each method of the services is asked, and what it answers.
export type { Board } from './draft/board';
export type { DraftRequest, DraftTextRequest } from './draft/draft.service';
export type { Groups } from './groups';
export type { Olympiad } from './olympiad/olympiad';
export type {
  OlympiadGroupsRequest,
  OlympiadTextRequest,
  RankingRequest,
  ResultsRequest,
} from './olympiad/olympiad.service';
export type { RpsGroupsRequest, RpsRequest, RpsTextRequest } from './rps/rps.service';
export type { Tournament } from './rps/tournament';
