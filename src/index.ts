/// <reference types="node" preserve="true" />
import 'reflect-metadata';

export { buildSchema, type SchemaOptions } from './server/schema';
export { buildServer, type Server, type ServerOptions } from './server/server';
export type { Extension } from './server/extension';
export type { Settings } from './server/settings';

// For services of your own.
export type { Services } from './services/services';
export type * from './services/types';

// For resolvers of your own: the types to return or to add fields to.
export { Cost, type FieldCost } from './graphql/common/cost';
export { DraftAssessment, DraftBoard } from './graphql/draft/draft.types';
export { RpsPlayer, RpsRound, RpsTournament } from './graphql/rps/rps.types';
export { OlympiadOutcome, OlympiadProvince, OlympiadType } from './graphql/olympiad/olympiad.types';
export { OlympiadParticipant } from './graphql/olympiad/participant.types';
