import { coerceInputValue, type GraphQLField, GraphQLInputObjectType } from 'graphql';
import { Issues } from '../../../diagnostics/issues';
import type { Limits } from '../../../diagnostics/limits';
import { checkFor, type Progress } from './value-checks';

/** Builds a check of a field's arguments, given as one object. It returns them as a resolver gets them, or throws `InputError`. */
export function argumentsCheck(
  field: GraphQLField<unknown, unknown>,
  limits: Limits,
): (given: unknown) => object {
  const fields = Object.fromEntries(
    field.args.map(({ name, type, defaultValue }) => [name, { type, defaultValue }]),
  );
  const type = new GraphQLInputObjectType({ name: field.name, fields });
  const check = checkFor(type, limits);
  return (given) => {
    const progress: Progress = { issues: new Issues(), path: ['request'], needsCoercion: false };
    check(given ?? {}, 1, progress);
    progress.issues.throwIfAny();
    return (progress.needsCoercion ? coerceInputValue(given, type) : given) as object;
  };
}
