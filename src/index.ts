/// <reference types="node" preserve="true" />
import 'reflect-metadata';

export { buildSchema, type SchemaOptions } from './server/schema';
export { buildServer, type Server, type ServerOptions } from './server/server';
export type { Extension } from './server/extension';
export type { Settings } from './server/settings';

// For services of your own: what each method is asked, and what it answers.
export type { FullServices, Services } from './services/services';
export type { DraftRequest, DraftTextRequest } from './services/draft/draft.service';
export type { Board } from './services/draft/board';
export type { RpsGroupsRequest, RpsRequest, RpsTextRequest } from './services/rps/rps.service';
export type { Tournament } from './services/rps/tournament';
export type {
  OlympiadGroupsRequest,
  OlympiadTextRequest,
  RankingRequest,
  ResultsRequest,
} from './services/olympiad/olympiad.service';
export type { Olympiad } from './services/olympiad/olympiad';
export type { Groups } from './services/groups';

// For resolvers of your own: the types to return or to add fields to.
export { Cost, type FieldCost } from './graphql/common/cost';
export { DraftAssessment, DraftBoard } from './graphql/draft/draft.types';
export { RpsPlayer, RpsRound, RpsTournament } from './graphql/rps/rps.types';
export { OlympiadOutcome, OlympiadProvince, OlympiadType } from './graphql/olympiad/olympiad.types';
export { OlympiadParticipant } from './graphql/olympiad/participant.types';
