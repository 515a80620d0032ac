import {
  type GraphQLFieldResolver,
  type GraphQLObjectType,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
} from 'graphql';

export type Args = Readonly<Record<string, unknown>>;
type Resolver = GraphQLFieldResolver<unknown, unknown, Args>;

/** Leaves out introspection's types, which every schema in the process shares. */
export function objectTypesOf(schema: GraphQLSchema): GraphQLObjectType[] {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  return types.filter((type) => !isIntrospectionType(type));
}

/** Wraps each resolver of the types. A field that has none is left without. */
export function wrapResolvers(types: GraphQLObjectType[], wrap: (resolve: Resolver) => Resolver): void {
  for (const field of types.flatMap((type) => Object.values(type.getFields())))
    field.resolve &&= wrap(field.resolve);
}

export function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof value === 'object' && typeof (value as { then?: unknown } | null)?.then === 'function';
}
