import { assertObjectType, type GraphQLSchema } from 'graphql';
import { getMetadataStorage } from 'type-graphql';
import { withCode } from './errors';

type Method = (...values: unknown[]) => unknown;

/**
 * Points each field straight at its resolver's method: `(args)` for a query, `(root, args)` for any other field.
 *
 * TypeGraphQL's own call copies every input object into a class instance and makes the field asynchronous,
 * which costs several times the answer itself. The price is that resolvers cannot use middleware or other
 * parameter decorators; one that tries fails here, when the schema is built.
 */
export function callDirectly(schema: GraphQLSchema, resolvers: readonly object[]): void {
  const { queries, fieldResolvers, objectTypes, params, middlewares } = getMetadataStorage();

  for (const resolver of resolvers) {
    for (const handler of [...queries, ...fieldResolvers]) {
      const { target, methodName, schemaName } = handler;
      if (target !== resolver.constructor) continue;

      const owner = 'getObjectType' in handler ? handler.getObjectType?.() : undefined;
      const expected = owner ? ['root', 'args'] : ['args'];
      const isPlain =
        params.every(
          (param) =>
            param.target !== target ||
            param.methodName !== methodName ||
            param.kind === expected[param.index],
        ) && middlewares.every((middleware) => middleware.target !== target);
      if (!isPlain)
        throw new Error(`${target.name}.${methodName} must take (${expected.join(', ')}) and no middleware.`);

      const method = (Reflect.get(resolver, methodName) as Method).bind(resolver);
      const typeName = objectTypes.find((type) => type.target === owner)?.name ?? 'Query';
      assertObjectType(schema.getType(typeName)).getFields()[schemaName].resolve = (root, args): unknown => {
        try {
          return owner ? method(root, args) : method(args);
        } catch (error) {
          throw withCode(error);
        }
      };
    }
  }
}
