import type {
  ApolloServerOptionsWithGateway,
  ApolloServerPlugin,
  GraphQLRequestListener,
} from '@apollo/server';
import type { ExecutionResult, GraphQLSchema } from 'graphql';
import { throwWithCode } from '../../graphql/errors';
import type { Executor } from '../execute/executor';

/** Runs that failed ahead of the gateway, by their context, of which Apollo makes a copy for each request. */
const failed = new WeakMap<object, Promise<ExecutionResult>>();

/** A gateway is Apollo's one way to take an executor and keep its own error handling and plugin hooks around it. */
export function localGateway(
  schema: GraphQLSchema,
  execute: Executor,
): ApolloServerOptionsWithGateway<object>['gateway'] {
  const executor: Executor = (call) => (failed.get(call.context) ?? execute(call)).catch(throwWithCode);
  return {
    onSchemaLoadOrUpdate(announce) {
      announce({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => undefined;
    },
    load: () => Promise.resolve({ executor }),
    stop: () => Promise.resolve(),
  };
}

/**
 * A speed-up: runs the operation ahead of the gateway, which then sees only the runs with errors. What Apollo builds
 * for a gateway keeps the whole request alive until the next full garbage collection.
 * Apollo calls no `executionDidStart` for such a response, so this is not for use beside other plugins.
 */
export function bypassGateway(execute: Executor): ApolloServerPlugin {
  const listener: GraphQLRequestListener<object> = {
    async responseForOperation({ source, document, operation, request, contextValue: context, response }) {
      const run = execute({ source, document, operation, request, context });
      const result = await run.catch(() => undefined);
      if (result && !result.errors)
        return { http: response.http, body: { kind: 'single', singleResult: { data: result.data } } };
      failed.set(context, run);
      return null;
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}
