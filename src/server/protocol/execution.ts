import type {
  ApolloServerOptionsWithGateway,
  ApolloServerPlugin,
  GraphQLRequestListener,
} from '@apollo/server';
import type { GraphQLSchema } from 'graphql';
import { throwWithCode } from '../../graphql/errors';
import type { Executor } from '../execute/executor';

/** Has Apollo take every operation's result from the executor. The error plugin then gives any errors their form. */
export function executionPlugin(execute: Executor): ApolloServerPlugin {
  const listener: GraphQLRequestListener<object> = {
    async responseForOperation(call) {
      const { source, document, operation, request, contextValue: context, response } = call;
      // There may be none, whatever the type says. Apollo then says why.
      if (!(operation as unknown)) return null;
      const { data, errors } = await execute({ source, document, operation, request, context }).catch(
        (error: unknown) => ({ data: undefined, errors: [error] }),
      );
      if (errors) Object.assign(call, { errors });
      return { http: response.http, body: { kind: 'single', singleResult: { errors: undefined, data } } };
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

/**
 * Takes that plugin's place beside a team's plugins, since Apollo calls their execution hooks only around a gateway.
 * What it builds for one doubles the time of a small request.
 */
export function localGateway(
  schema: GraphQLSchema,
  execute: Executor,
): ApolloServerOptionsWithGateway<object>['gateway'] {
  const executor: Executor = (call) => execute(call).catch(throwWithCode);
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
