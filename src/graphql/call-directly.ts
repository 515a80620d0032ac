import type { GraphQLSchema } from 'graphql';
import { type BuildSchemaOptions, getMetadataStorage } from 'type-graphql';
import { objectTypesOf } from './fields';

type Storage = ReturnType<typeof getMetadataStorage>;
type Method = Storage['fieldResolvers'][number] | Storage['queries'][number];
type Options = BuildSchemaOptions & { container: { get(target: object): object } };

/** In the order that graphql-js passes them to a resolver. */
const PARAMETERS = ['root', 'args', 'context', 'info'];

/**
 * A speed-up: takes TypeGraphQL's wrapper off each field where it would only copy the arguments. The wrapper makes a
 * class instance of every input object and makes the field asynchronous, which costs several times the answer itself.
 * A field with a role, a middleware, a validator or anything else unusual keeps it.
 */
export function callDirectly(schema: GraphQLSchema, options: Options): void {
  if (options.globalMiddlewares?.length || options.validate || options.validateFn) return;
  const { queries, fieldResolvers, objectTypes } = getMetadataStorage();
  const isInSchema = (method: Method): boolean =>
    isOnType(method) || options.resolvers.some((resolver) => isOrExtends(resolver, method.target));

  for (const type of objectTypesOf(schema)) {
    const classes = objectTypes.filter(({ name }) => name === type.name);
    const own = fieldResolvers.filter((method) =>
      classes.some(({ target }) => target === method.getObjectType?.()),
    );
    for (const field of Object.values(type.getFields())) {
      const isField = ({ schemaName }: { schemaName: string }): boolean => schemaName === field.name;
      const methods = (type === schema.getQueryType() ? queries : own).filter(isField).filter(isInSchema);
      const properties = classes.flatMap(({ fields = [] }) => fields.filter(isField));
      if ([...methods, ...properties].some(({ roles, middlewares }) => roles ?? middlewares?.length))
        continue;

      if (methods.length === 1 && isPlainMethod(methods[0])) {
        const [{ target, methodName, params = [] }] = methods;
        const resolver = options.container.get(target) as Record<string, (...values: unknown[]) => unknown>;
        const order = params
          .toSorted((a, b) => a.index - b.index)
          .map(({ kind }) => PARAMETERS.indexOf(kind));
        field.resolve = (...values: unknown[]): unknown =>
          resolver[methodName](...order.map((index) => values[index]));
      } else if (methods.length === 0 && properties.length > 0 && properties.every(isPlainProperty)) {
        field.resolve = undefined;
      }
    }
  }
}

function isOrExtends(subclass: unknown, base: object): boolean {
  return subclass === base || Object.prototype.isPrototypeOf.call(base, subclass as object);
}

/** Whether it is declared in the object type's own class, and not in a resolver. */
function isOnType(method: Method): boolean {
  return 'kind' in method && method.kind === 'internal';
}

function isPlainProperty({ target, name, schemaName }: Storage['fields'][number]): boolean {
  return (
    name === schemaName && Reflect.getMetadata('design:type', target.prototype as object, name) !== Promise
  );
}

function isPlainMethod(method: Method): boolean {
  const heirs = getMetadataStorage().resolverClasses.filter(({ target }) =>
    isOrExtends(target, method.target),
  );
  if (isOnType(method) || heirs.length > 1) return false;
  return (method.params ?? []).every((parameter) => {
    if (parameter.kind === 'root') return !parameter.propertyName && !parameter.getType;
    if (parameter.kind === 'context') return !parameter.propertyName;
    if (parameter.kind !== 'args') return parameter.kind === 'info';
    return (
      !parameter.validateSettings && !parameter.validateFn && isPlainData(parameter.getType(), new Set())
    );
  });
}

/** Whether an instance of an input class, and of each class inside it, holds just what graphql-js passes. */
function isPlainData(type: unknown, seen: Set<unknown>): boolean {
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
