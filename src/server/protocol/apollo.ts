import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { InMemoryLRUCache } from '@apollo/utils.keyvaluecache';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import type { Log } from '../errors';
import type { Executor } from '../execute/executor';
import { textLength } from '../execute/limits/query-analysis';
import type { Settings } from '../settings';
import { errorPlugin } from './error-plugin';
import { bypassGateway, localGateway } from './gateway';
import { sandboxPlugin } from './sandbox';
import { stringifyResult } from './stringify';

/** Apollo Server, with every option that it would otherwise take from NODE_ENV or APOLLO_KEY set here. */
export function createApollo(
  schema: GraphQLSchema,
  executor: Executor,
  settings: Settings,
  plugins: readonly ApolloServerPlugin[],
  log: Log,
): ApolloServer {
  const idOf = (plugin: object): unknown => Reflect.get(plugin, '__internal_plugin_id__');
  // Cache control alone would wrap every resolver, and the reports would send queries to a third party.
  const switchedOff = [
    disabled.ApolloServerPluginCacheControlDisabled(),
    disabled.ApolloServerPluginInlineTraceDisabled(),
    disabled.ApolloServerPluginLandingPageDisabled(),
    disabled.ApolloServerPluginSchemaReportingDisabled(),
    disabled.ApolloServerPluginUsageReportingDisabled(),
  ].filter((off) => !plugins.some((plugin) => idOf(plugin) === idOf(off)));
  const logAt = (level: Parameters<Log>[0]) => (message: unknown) => {
    log(level, {}, String(message));
  };

  return new ApolloServer({
    gateway: localGateway(schema, executor),
    plugins: [
      errorPlugin,
      ...(plugins.length > 0 ? plugins : [bypassGateway(executor)]),
      ...switchedOff,
      ...(settings.explorers ? [sandboxPlugin()] : []),
    ],
    introspection: settings.introspection,
    hideSchemaDetailsFromClientErrors: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // With no mutations there is nothing to forge, and the guard refuses urql's GET requests.
    csrfPrevention: false,
    documentStore: boundedStore<DocumentNode>(400_000, textLength),
    persistedQueries: { cache: boundedStore<string>(4_000_000, (query) => query.length) },
    validationOptions: { maxErrors: 20 },
    stringifyResult,
    logger: { debug: logAt('debug'), info: logAt('info'), warn: logAt('warn'), error: logAt('error') },
  });
}

/** Apollo's default counts a document by its JSON, which is a small part of what its tokens keep alive. */
function boundedStore<Value extends object | string>(
  mostCharacters: number,
  charactersOf: (value: Value) => number,
): InMemoryLRUCache<Value> {
  const sizeCalculation = (value: Value): number => charactersOf(value) + 1;
  return new InMemoryLRUCache({ max: 500, maxSize: mostCharacters, sizeCalculation });
}
