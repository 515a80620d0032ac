import { getMetadataStorage } from 'type-graphql';

export function isOrExtends(subclass: unknown, base: object): boolean {
  return subclass === base || Object.prototype.isPrototypeOf.call(base, subclass as object);
}

/**
 * Runs a build while TypeGraphQL sees only the given resolvers. Its metadata is process-wide, so a class that is merely
 * imported, or that an earlier build used, could otherwise add a field to this schema or change a role in it.
 */
export function isolate<Result>(resolvers: readonly object[], build: () => Result): Result {
  const storage = getMetadataStorage();
  const { queries, fieldResolvers, resolverClasses } = storage;
  const isGiven = ({ target }: { target: object }): boolean =>
    resolvers.some((each) => isOrExtends(each, target));
  storage.queries = queries.filter(isGiven);
  storage.fieldResolvers = fieldResolvers.filter((method) => method.kind === 'internal' || isGiven(method));
  storage.resolverClasses = resolverClasses.filter(isGiven);
  for (const type of storage.objectTypes) type.fields = undefined;
  try {
    return build();
  } finally {
    Object.assign(storage, { queries, fieldResolvers, resolverClasses });
  }
}

/** Of two resolvers for one field, TypeGraphQL would drop the second, and its role with it, without a word. */
export function refuseRedefinedFields(resolvers: readonly object[]): void {
  const methods = getMetadataStorage().fieldResolvers.filter(({ target }) => resolvers.includes(target));
  for (const { target, schemaName, getObjectType } of methods) {
    const first = methods.find(
      (it) => it.schemaName === schemaName && it.getObjectType?.() === getObjectType?.(),
    );
    if (first?.target !== target) throw new Error(`${target.name} cannot redefine the field ${schemaName}.`);
  }
}
