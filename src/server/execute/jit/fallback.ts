import { assertObjectType, execute, type ExecutionResult, type GraphQLSchema } from 'graphql';
import type { CompiledQuery } from 'graphql-jit';
import { toError } from 'graphql/jsutils/toError';
import { isPromise, objectTypesOf, wrapResolvers } from '../../../graphql/fields';

/**
 * The compiled result, unless it has an error. graphql-jit words, orders and places errors in its own way, so
 * graphql-js then runs the operation again.
 */
export async function tryCompiled(
  { query }: CompiledQuery,
  ...call: Parameters<CompiledQuery['query']>
): Promise<ExecutionResult | undefined> {
  try {
    const result = await query(...call);
    return result.errors ? undefined : result;
  } catch {
    // Compiled code does not catch what a getter throws.
    return undefined;
  }
}

/** Keeps each root field's result in the root value's `results`, so that the second run calls no service again. */
export function rememberRoots(schema: GraphQLSchema): void {
  wrapResolvers([assertObjectType(schema.getQueryType())], (resolve) => (source, args, context, info) => {
    const { results } = (source ?? {}) as { results?: Map<unknown, unknown> };
    if (!results) return resolve(source, args, context, info);
    try {
      if (!results.has(info.path.key)) results.set(info.path.key, resolve(source, args, context, info));
    } catch (error) {
      results.set(info.path.key, toError(error));
    }
    return results.get(info.path.key);
  });
}

/**
 * When a promise resolves, compiled code goes on inside `then`, where a getter that throws would leave the request
 * unanswered and end the process. This hands such an error to the field's own error handler.
 */
export function guardPromises(schema: GraphQLSchema): void {
  wrapResolvers(objectTypesOf(schema), (resolve) => (source, args, context, info) => {
    const value = resolve(source, args, context, info);
    if (!isPromise(value)) return value;
    // graphql-js passes no `fail`. Compiled code does, and that throws in turn if the run has been given up.
    const then = (goOn: () => void, fail?: () => void): unknown =>
      fail ? value.then(goOn).then(undefined, fail).then(undefined, toError) : value.then(goOn);
    return { then };
  });
}

/**
 * Whether something watches each field, which compiled code would pass by. OpenTelemetry marks the `execute` that it has
 * wrapped, and Apollo marks the context when a plugin has `willResolveField`.
 */
export function watchesFields(context: object): boolean {
  const marks = Object.getOwnPropertySymbols(context);
  return '__wrapped' in execute || marks.some((mark) => mark.description?.endsWith('WillResolveField'));
}
