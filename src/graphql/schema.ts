import 'reflect-metadata';
import { assertObjectType, type GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { createServices, type Services } from '../services/services';
import { callDirectly } from './call-directly';
import { AssessmentResolver, DraftResolver } from './draft/draft.resolver';
import { boardTally } from './draft/draft.tally';
import { OlympiadResolver, OutcomeResolver, ProvinceResolver } from './olympiad/olympiad.resolver';
import { olympiadTally } from './olympiad/olympiad.tally';
import { priceAnswers } from './pricing/price-answers';
import { RpsResolver } from './rps/rps.resolver';
import { tournamentTally } from './rps/rps.tally';

/** Builds the executable schema. Any service that is given replaces the standard one. */
export function buildSchema(services: Partial<Services> = {}): GraphQLSchema {
  const { draft, rps, olympiad } = { ...createServices(), ...services };
  const resolvers = [
    new DraftResolver(draft),
    new AssessmentResolver(),
    new RpsResolver(rps),
    new OlympiadResolver(olympiad),
    new ProvinceResolver(),
    new OutcomeResolver(),
  ];

  const [first, ...rest] = resolvers.map((resolver) => resolver.constructor);
  const schema = buildSchemaSync({ resolvers: [first, ...rest], skipCheck: true });
  const query = assertObjectType(schema.getQueryType());
  // TypeGraphQL has no decorator for the root type.
  query.description =
    "Umpire's three problems. A field is null only beside an error; its siblings still answer.";

  callDirectly(schema, resolvers);
  priceAnswers(query, { DraftBoard: boardTally, RpsTournament: tournamentTally, Olympiad: olympiadTally });
  return schema;
}
