import {
  getVariableValues,
  type GraphQLInputType,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  typeFromAST,
} from 'graphql';
import type { Args } from '../../../graphql/fields';
import { Issues } from '../../../diagnostics/issues';
import { checkFor, type Progress, type Terms } from './value-checks';

/** Returns the variables as resolvers take them, or throws `InputError` or `LimitError`. */
export type VariablesCheck = (given: Args) => Args;

/**
 * Builds the check of an operation's variables, which runs before either executor sees them. graphql-jit has no cap on
 * its errors, and graphql-js repeats the whole value in each of its own; a long bad list would exhaust the heap in both.
 */
export function variablesCheck(
  schema: GraphQLSchema,
  { variableDefinitions = [] }: OperationDefinitionNode,
  terms: Terms,
): VariablesCheck {
  const checks = variableDefinitions.map(({ type }) =>
    checkFor(typeFromAST(schema, type) as GraphQLInputType, terms),
  );
  return (given) => {
    const progress: Progress = { issues: new Issues(), path: [], needsCoercion: false };
    const toCoerce = variableDefinitions.filter(({ variable, type, defaultValue }, index) => {
      const name = (progress.path[0] = variable.name.value);
      const value = Object.hasOwn(given, name) ? given[name] : undefined;
      if (value === undefined && defaultValue) return true;
      progress.needsCoercion = false;
      if (value !== undefined || type.kind === Kind.NON_NULL_TYPE) checks[index](value, 1, progress);
      return progress.needsCoercion;
    });
    progress.issues.throwIfAny();
    if (toCoerce.length === 0) return given;
    const result = getVariableValues(schema, toCoerce, given, { maxErrors: 1 });
    if (result.errors) throw result.errors[0];
    return { ...given, ...result.coerced };
  };
}
