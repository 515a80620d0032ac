import {
  type DocumentNode,
  execute,
  type ExecutionResult,
  type GraphQLSchema,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import type { Args } from '../../graphql/fields';
import type { Limits } from '../../diagnostics/limits';
import { requestError } from '../errors';
import type { Settings } from '../settings';
import { Compiler } from './jit/compiler';
import { guardPromises, rememberRoots, tryCompiled, watchesFields } from './jit/fallback';
import { chargeIntrospection } from './limits/introspection';
import { METER, Meter, meterSchema } from './limits/meter';
import { analyseOperation, type OperationAnalysis } from './limits/query-analysis';
import type { QueryCost } from './limits/query-cost';
import { type VariablesCheck, variablesCheck } from './limits/variables';

/** An operation that Apollo has parsed and validated. */
interface Call {
  readonly source: string;
  readonly document: DocumentNode;
  readonly operation?: OperationDefinitionNode;
  readonly request: { readonly operationName?: string; readonly variables?: Args };
  readonly context: object;
}

export type Executor = (call: Call) => Promise<ExecutionResult>;

/**
 * Stands in for graphql-js's `execute`. It runs a validated operation under the limits, compiled where that is safe,
 * and rejects where the request is refused as a whole.
 */
export function createExecutor(
  schema: GraphQLSchema,
  limits: Limits,
  queryCost: QueryCost,
  { compileQueries: mayCompile, introspection }: Settings,
  trustsValues: boolean,
): Executor {
  // Each step wraps the resolvers as the one before left them. From the inside out:
  //   1. TypeGraphQL's resolver with its roles and middleware, or the direct call in its place (`createSchema`)
  //   2. reportInputErrors, which gives a service's error its code (`createSchema`)
  //   3. rememberRoots: inside the meter, so that a second run is charged for the result that it reuses
  //   4. meterSchema
  //   5. guardPromises: last, since what it returns is fit only for an executor
  if (mayCompile) rememberRoots(schema);
  meterSchema(schema, limits);
  if (mayCompile) guardPromises(schema);
  const terms = { ...limits, hidesNames: !introspection };
  const compiler = new Compiler(schema, trustsValues);
  // An entry lasts as long as Apollo's cache keeps the document.
  const prepared = new WeakMap<OperationDefinitionNode, [OperationAnalysis, VariablesCheck]>();

  return async ({ source, document, operation, request, context }) => {
    const call = { schema, document, operationName: request.operationName, contextValue: context };
    // graphql-js says why there is no operation, and Apollo gives that its code.
    if (!operation) return execute(call);
    if (operation.operation !== OperationTypeNode.QUERY)
      throw requestError(
        'GRAPHQL_VALIDATION_FAILED',
        `This API has only queries, got a ${operation.operation}.`,
      );

    let known = prepared.get(operation);
    if (!known) {
      known = [analyseOperation(document, operation), variablesCheck(schema, operation, terms)];
      prepared.set(operation, known);
    }
    const [analysis, checkVariables] = known;
    const variableValues = checkVariables(request.variables ?? {});
    const queryWork = queryCost(source);

    const metered = async <Result>(variables: Args, run: () => Result): Promise<Awaited<Result>> => {
      const meter = new Meter(limits, variables);
      Object.defineProperty(context, METER, { value: meter, writable: true });
      meter.spend(queryWork);
      if (analysis.hasIntrospection)
        chargeIntrospection(meter, operation, { ...analysis, schema, variableValues });
      const result = meter.exceeded ?? (await run());
      if (meter.exceeded) throw meter.exceeded;
      return result as Awaited<Result>;
    };
    const compiled =
      mayCompile && !watchesFields(context) ? compiler.find(analysis, variableValues) : undefined;
    const rootValue = compiled && { results: new Map() };
    const result =
      compiled &&
      (await metered(compiled.variables, () =>
        tryCompiled(compiled.query, rootValue, context, compiled.variables),
      ));
    return (
      result ??
      metered(variableValues, () => execute({ ...call, rootValue, variableValues: request.variables }))
    );
  };
}
