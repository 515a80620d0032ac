import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import { ApolloServerPluginCacheControl } from '@apollo/server/plugin/cacheControl';
import * as disabled from '@apollo/server/plugin/disabled';
import { PrefixingKeyValueCache } from '@apollo/utils.keyvaluecache';
import type { GraphQLSchema } from 'graphql';
import type { Log } from '../errors';
import type { Executor } from '../execute/executor';
import type { Settings } from '../settings';
import { errorPlugin } from './error-plugin';
import { executionPlugin, localGateway } from './execution';
import { sandboxPlugin } from './sandbox';
import { documentStore, type PersistedQueries } from './stores';
import { stringifyResult } from './stringify';

/** Apollo Server, with every option that it would otherwise take from NODE_ENV or APOLLO_KEY set here. */
export function createApollo(
  schema: GraphQLSchema,
  executor: Executor,
  settings: Settings,
  plugins: readonly ApolloServerPlugin[],
  log: Log,
  queries: PersistedQueries,
): ApolloServer {
  const defaults = [
    // Plugins expect cache control, which wraps every resolver. Replies that it does not cache keep Umpire's own headers.
    plugins.length > 0
      ? ApolloServerPluginCacheControl({ calculateHttpHeaders: 'if-cacheable' })
      : disabled.ApolloServerPluginCacheControlDisabled(),
    disabled.ApolloServerPluginInlineTraceDisabled(),
    disabled.ApolloServerPluginLandingPageDisabled(),
    // The reports would send queries to a third party.
    disabled.ApolloServerPluginSchemaReportingDisabled(),
    disabled.ApolloServerPluginUsageReportingDisabled(),
  ].filter((own) => !plugins.some((plugin) => isSameKind(plugin, own)));
  const logAt = (level: Parameters<Log>[0]) => (message: unknown) => {
    log(level, {}, String(message));
  };

  return new ApolloServer({
    ...(plugins.length > 0 ? { gateway: localGateway(schema, executor) } : { schema }),
    plugins: [
      errorPlugin,
      ...(plugins.length > 0 ? plugins : [executionPlugin(executor)]),
      ...defaults,
      ...(settings.explorers ? [sandboxPlugin()] : []),
    ],
    introspection: settings.introspection,
    hideSchemaDetailsFromClientErrors: !settings.introspection,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // With no mutations there is nothing to forge, and the guard refuses urql's GET requests.
    csrfPrevention: false,
    documentStore: documentStore(),
    persistedQueries: {
      cache: PrefixingKeyValueCache.cacheDangerouslyDoesNotNeedPrefixesForIsolation(queries),
    },
    validationOptions: { maxErrors: 20 },
    stringifyResult,
    logger: { debug: logAt('debug'), info: logAt('info'), warn: logAt('warn'), error: logAt('error') },
  });
}

/** Apollo gives each of its own plugins an id, which it shares with the plugin that turns it off. */
function isSameKind(plugin: object, own: object): boolean {
  const id = '__internal_plugin_id__';
  return id in plugin && id in own && plugin[id] === own[id];
}
