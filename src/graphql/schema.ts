import 'reflect-metadata';
import { assertObjectType, type GraphQLSchema } from 'graphql';
import { type AuthChecker, type BuildSchemaOptions, buildSchemaSync, getMetadataStorage } from 'type-graphql';
import type { Services } from '../services/services';
import { checkUser } from './auth-checker';
import { callDirectly } from './call-directly';
import { AssessmentResolver, DraftResolver } from './draft/draft.resolver';
import { reportInputErrors } from './input-errors';
import { OlympiadResolver, OutcomeResolver, ProvinceResolver } from './olympiad/olympiad.resolver';
import { RpsResolver } from './rps/rps.resolver';

const RESOLVERS = [
  DraftResolver,
  AssessmentResolver,
  RpsResolver,
  OlympiadResolver,
  ProvinceResolver,
  OutcomeResolver,
] as const;

/** Additions to the schema, under TypeGraphQL's own names. */
export interface SchemaExtension<Context extends object = object> {
  /** More `@Resolver()` classes. Each is made once, with the services as its constructor's argument. */
  readonly resolvers?: readonly (new (services: Services<Context>) => object)[];
  readonly globalMiddlewares?: BuildSchemaOptions['globalMiddlewares'];
  /** Decides `@Authorized()`. By default the context needs a `user`, with one of the roles named in its `roles`. */
  readonly authChecker?: AuthChecker<Context>;
}

/** Builds the schema, which is complete and correct with no server around it. */
export function createSchema(services: Services, extension: SchemaExtension): GraphQLSchema {
  const options = {
    resolvers: [...RESOLVERS, ...(extension.resolvers ?? [])] as const,
    globalMiddlewares: extension.globalMiddlewares,
    // Never left out: TypeGraphQL demands one if any class in the process is `@Authorized()`, even a host's own.
    authChecker: extension.authChecker ?? checkUser,
    container: containerOf(services),
    skipCheck: true,
  };
  // TypeGraphQL keeps each type's fields from the last build, with those that another schema's resolvers added.
  for (const type of getMetadataStorage().objectTypes) type.fields = undefined;
  const schema = buildSchemaSync(options);
  // It has no decorator for the root type.
  assertObjectType(schema.getQueryType()).description =
    "Umpire's three problems. If one field's input is refused, the other fields still answer.";

  callDirectly(schema, options);
  reportInputErrors(schema);
  return schema;
}

/** Makes each resolver or middleware class once, and injects the services. */
function containerOf(services: Services): { get(target: object): object } {
  const instances = new Map<object, object>();
  return {
    get(Target: new (services: Services) => object) {
      const instance = instances.get(Target) ?? new Target(services);
      instances.set(Target, instance);
      return instance;
    },
  };
}
