import type {
  ApolloServerOptionsWithGateway,
  ApolloServerPlugin,
  GraphQLRequestListener,
} from '@apollo/server';
import type { ExecutionResult, GraphQLSchema } from 'graphql';
import { throwWithCode } from '../../graphql/errors';
import { ContextSlot } from '../execute/context-slot';
import type { Executor } from '../execute/executor';

/** A run that failed ahead of the gateway. */
const FAILED = new ContextSlot<Promise<ExecutionResult>>('failed run');

/** A gateway is Apollo's one way to take an executor and keep its own error handling and plugin hooks around it. */
export function localGateway(
  schema: GraphQLSchema,
  execute: Executor,
): ApolloServerOptionsWithGateway<object>['gateway'] {
  const executor: Executor = (call) => (FAILED.of(call.context) ?? execute(call)).catch(throwWithCode);
  return {
    onSchemaLoadOrUpdate(announce) {
      // With a supergraph, even an empty one, schema reporting would publish that in place of the schema.
      announce({ apiSchema: schema } as Parameters<typeof announce>[0]);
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
      void FAILED.set(context, run);
      return null;
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}
