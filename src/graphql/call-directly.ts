import type { GraphQLSchema } from 'graphql';
import { type BuildSchemaOptions, getMetadataStorage } from 'type-graphql';
import { objectTypesOf } from './fields';
import { isOrExtends } from './isolate';

type Storage = ReturnType<typeof getMetadataStorage>;
type Method = Storage['fieldResolvers'][number] | Storage['queries'][number];
type Options = BuildSchemaOptions & { container: { get(target: object): object } };

/** In the order that graphql-js passes them to a resolver. */
const PARAMETERS = ['root', 'args', 'context', 'info'];

/**
 * A speed-up: takes TypeGraphQL's wrapper off each field where it would only copy the arguments. The wrapper makes a
 * class instance of every input object and makes the field asynchronous, which costs several times the answer itself.
 * A field with a role, a middleware, a validator or anything else unusual keeps it.
 * @param own The resolvers that are known to do with plain objects for their arguments.
 */
export function callDirectly(schema: GraphQLSchema, options: Options, own: readonly object[]): void {
  if (options.globalMiddlewares?.length || options.validate || options.validateFn) return;
  const { queries, fieldResolvers, objectTypes } = getMetadataStorage();
  for (const type of objectTypesOf(schema)) {
    const classes = objectTypes.filter(({ name }) => name === type.name);
    const isOfType = ({ getObjectType }: Storage['fieldResolvers'][number]): boolean =>
      classes.some(({ target }) => target === getObjectType?.());
    const declared: Method[] = type === schema.getQueryType() ? queries : fieldResolvers.filter(isOfType);
    for (const field of Object.values(type.getFields())) {
      const isField = ({ schemaName }: { schemaName: string }): boolean => schemaName === field.name;
      const methods = declared.filter(isField);
      const properties = classes.flatMap(({ fields = [] }) => fields.filter(isField));
      if ([...methods, ...properties].some((it) => it.roles ?? it.middlewares?.length)) continue;

      if (methods.length === 1 && isPlainMethod(methods[0], own)) {
        const [{ target, methodName, params = [] }] = methods;
        const resolver = options.container.get(target) as Record<string, (...values: unknown[]) => unknown>;
        const order: number[] = [];
        for (const { index, kind } of params) order[index] = PARAMETERS.indexOf(kind);
        field.resolve = (...call: unknown[]): unknown => resolver[methodName](...order.map((at) => call[at]));
      } else if (methods.length === 0 && type.extensions.isBacked && properties.at(0)?.name === field.name) {
        field.resolve = undefined;
      }
    }
  }
}

function isPlainMethod(method: Method, own: readonly object[]): boolean {
  // In a method that an object type declares itself, `this` is the row.
  if ('kind' in method && method.kind === 'internal') return false;
  const { target, params = [] } = method;
  // Several resolvers have a method that is inherited.
  const owners = getMetadataStorage().resolverClasses.filter((it) => isOrExtends(it.target, target));
  if (owners.length !== 1) return false;
  return params.every((param) => {
    if (param.kind === 'root') return !param.propertyName && !param.getType;
    if (param.kind === 'context') return !param.propertyName;
    if (param.kind !== 'args') return param.kind === 'info';
    return (
      own.includes(target) && !param.validateFn && !param.validateSettings && isPlainData(param.getType())
    );
  });
}

/** Whether an instance of an input class, and of each class inside it, holds just what graphql-js passes. */
function isPlainData(type: unknown, seen = new Set<unknown>()): boolean {
  const fields = getMetadataStorage().fields.filter(({ target }) => isOrExtends(type, target));
  if (fields.length === 0 || seen.has(type)) return true;
  seen.add(type);
  const members: string[] = [];
  let level = new (type as new () => object)();
  for (; level !== Object.prototype; level = Object.getPrototypeOf(level) as object)
    members.push(...Object.getOwnPropertyNames(level));
  return (
    members.every((member) => member === 'constructor' || fields.some(({ name }) => name === member)) &&
    fields.every(({ name, schemaName, getType }) => name === schemaName && isPlainData(getType(), seen))
  );
}
