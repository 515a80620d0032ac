import { ApolloServer, type ApolloServerOptionsWithGateway, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { type DocumentNode, GraphQLError, type GraphQLFormattedError, type GraphQLSchema } from 'graphql';
import { stringifyResult } from '../errors';
import type { Executor } from '../execution/executor';
import type { Trace } from '../execution/field-errors';
import { textLength } from '../execution/survey';
import { sandboxPlugin } from '../explorers/sandbox';
import type { Settings } from '../settings';
import { BoundedStore } from './bounded-store';

export interface Context {
  readonly trace: Trace;
}

const ignore = (): void => undefined;

/** Apollo Server, with every option that it would otherwise take from NODE_ENV or APOLLO_KEY set here. */
export function createApollo(
  schema: GraphQLSchema,
  executor: Executor,
  settings: Settings,
): ApolloServer<Context> {
  const plugins: ApolloServerPlugin<Context>[] = [
    // Cache control alone would wrap every resolver, and the reports would send queries to a third party.
    ApolloServerPluginCacheControlDisabled(),
    ApolloServerPluginInlineTraceDisabled(),
    ApolloServerPluginSchemaReportingDisabled(),
    ApolloServerPluginUsageReportingDisabled(),
    settings.explorers ? sandboxPlugin() : ApolloServerPluginLandingPageDisabled(),
  ];

  return new ApolloServer<Context>({
    gateway: localGateway(schema, executor),
    plugins,
    introspection: settings.introspection,
    hideSchemaDetailsFromClientErrors: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // With no cookies and no mutations there is nothing to forge, and the guard refuses urql's GET requests.
    csrfPrevention: false,
    documentStore: new BoundedStore<DocumentNode>(400_000, textLength),
    persistedQueries: { cache: new BoundedStore<string>(4_000_000, (query) => query.length) },
    validationOptions: { maxErrors: 20 },
    formatError,
    stringifyResult,
    // Apollo's lines have no request id; the engine logs every failure itself.
    logger: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
}

/** A gateway is Apollo's one way to take an executor and keep its own error handling around it. */
function localGateway(
  schema: GraphQLSchema,
  executor: Executor,
): ApolloServerOptionsWithGateway<Context>['gateway'] {
  return {
    onSchemaLoadOrUpdate(announce) {
      announce({ apiSchema: schema, coreSupergraphSdl: '' });
      return ignore;
    },
    load: () =>
      Promise.resolve({
        executor: ({ source, document, operation, request, context }) =>
          executor.run({
            source,
            document,
            operation,
            operationName: request.operationName,
            variables: request.variables ?? {},
            trace: (context as Context).trace,
          }),
      }),
    stop: () => Promise.resolve(),
  };
}

/** Apollo leaves its complaints about a persisted query's hash or version without a code. */
function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const isUncoded = error instanceof GraphQLError && error.extensions.http && !error.extensions.code;
  return isUncoded ? { ...formatted, extensions: { code: 'BAD_REQUEST' } } : formatted;
}
