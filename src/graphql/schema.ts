import 'reflect-metadata';
import { assertObjectType, type GraphQLResolveInfo, type GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { memoized } from '../diagnostics/collections';
import type { InjectedServices } from '../services/by-group';
import type { Awaitable, Services } from '../services/services';
import { callDirectly } from './call-directly';
import { InputIssue } from './common/issue.type';
import { DRAFT_RESOLVERS } from './draft/draft.resolver';
import type { Args } from './fields';
import { reportInputErrors } from './input-errors';
import { isolate, refuseRedefinedFields } from './isolate';
import { OLYMPIAD_RESOLVERS } from './olympiad/olympiad.resolver';
import { RPS_RESOLVERS } from './rps/rps.resolver';

const RESOLVERS = [...DRAFT_RESOLVERS, ...RPS_RESOLVERS, ...OLYMPIAD_RESOLVERS] as const;

// TypeGraphQL's own types stay out of the package's, since they do not compile without class-validator.
type ResolverData<Context> = { root: unknown; args: Args; context: Context; info: GraphQLResolveInfo };
type AuthChecker<Context> = (data: ResolverData<Context>, roles: string[]) => Awaitable<boolean>;
type Middleware<Context> = (data: ResolverData<Context>, next: () => Promise<unknown>) => Promise<unknown>;
/** A class that is made once, with the services as its constructor's argument. */
type Injected<Context, Instance = object> = new (services: Services<Context>) => Instance;

/** Additions to the schema, under TypeGraphQL's own names. */
export interface SchemaExtension<Context extends object = object> {
  readonly resolvers?: readonly Injected<Context>[];
  readonly globalMiddlewares?: (Middleware<Context> | Injected<Context, { use: Middleware<Context> }>)[];
  /** Decides `@Authorized()`. By default the context needs a `user`, with one of the roles named in its `roles`. */
  readonly authChecker?: AuthChecker<Context> | Injected<Context, { check: AuthChecker<Context> }>;
}

// An arrow function, since TypeGraphQL takes any other for a class.
const checkUser: AuthChecker<object> = ({ context }, roles) => {
  const user = (context as { user?: { roles?: unknown } } | undefined)?.user;
  const held: unknown[] = Array.isArray(user?.roles) ? user.roles : [];
  return Boolean(user) && (roles.length === 0 || roles.some((role) => held.includes(role)));
};

/** Builds the schema, which is complete and correct with no server around it. */
export function createSchema(services: InjectedServices, extension: SchemaExtension): GraphQLSchema {
  const options = {
    resolvers: [...RESOLVERS, ...(extension.resolvers ?? [])] as const,
    globalMiddlewares: extension.globalMiddlewares,
    // Never left out: TypeGraphQL demands one if any class in the process is `@Authorized()`, even a host's own.
    authChecker: extension.authChecker ?? checkUser,
    orphanedTypes: [InputIssue],
    // Makes each resolver or middleware class once, and injects the services.
    container: { get: memoized((Target: Injected<object>) => new Target(services)) },
    skipCheck: true,
  };
  const schema = isolate(options.resolvers, () => {
    const stock = buildSchemaSync(options);
    refuseRedefinedFields(options.resolvers);
    callDirectly(stock, options, RESOLVERS);
    return stock;
  });
  // TypeGraphQL has no decorator for the root type.
  assertObjectType(schema.getQueryType()).description =
    "Umpire's three problems. If one field's input is refused, the other fields still answer.";
  reportInputErrors(schema);
  return schema;
}
