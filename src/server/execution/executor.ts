import {
  assertObjectType,
  type DocumentNode,
  execute,
  type ExecutionResult,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  locatedError,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import type { CompiledQuery } from 'graphql-jit';
import { withCode } from '../../graphql/errors';
import { Budget } from '../../graphql/pricing/budget';
import { priceIntrospection } from '../../graphql/pricing/introspection';
import { codedError } from '../errors';
import type { Limits } from '../limits';
import type { Compiler } from './compiler';
import { publicError, type Trace } from './field-errors';
import { profileOf } from './profile';
import type { QueryScreen } from './screen';
import { VariableChecker, type Variables } from './variables';

export interface Job {
  readonly source: string;
  readonly document: DocumentNode;
  /** Undefined where the request names no operation of the document. */
  readonly operation: OperationDefinitionNode | undefined;
  readonly operationName: string | undefined;
  readonly variables: Variables;
  readonly trace: Trace;
}

/** Runs a validated operation within its budget: compiled where that is safe, and by graphql-js otherwise. */
export class Executor {
  private readonly variables: VariableChecker;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly limits: Limits,
    private readonly screen: QueryScreen,
    private readonly compiler: Compiler | undefined,
  ) {
    this.variables = new VariableChecker(schema, limits);
  }

  async run(job: Job): Promise<ExecutionResult> {
    const { document, operation, operationName, variables, trace } = job;
    // graphql-js says why there is no operation, and Apollo gives that its code.
    if (!operation) return execute({ schema: this.schema, document, operationName });
    if (operation.operation !== OperationTypeNode.QUERY) {
      return {
        errors: [
          codedError('GRAPHQL_VALIDATION_FAILED', `This API has only queries, got a ${operation.operation}.`),
        ],
      };
    }

    let result: ExecutionResult;
    try {
      const { budget, compiled } = this.admit(job, operation);
      result =
        (compiled && tryCompiled(compiled, budget.copy(), variables)) ??
        (await execute({
          schema: this.schema,
          document,
          operationName,
          variableValues: variables,
          contextValue: { budget },
        }));
    } catch (error) {
      const coded = withCode(error);
      result = { errors: [coded instanceof GraphQLError ? coded : locatedError(coded, undefined)] };
    }
    if (!result.errors) return result;

    const refusal = result.errors.find(isOverLimit);
    if (!refusal) return { ...result, errors: result.errors.map((error) => publicError(error, trace)) };
    trace.exceeded = String(refusal.extensions.limit);
    return { errors: [new GraphQLError(refusal.message, { extensions: refusal.extensions })] };
  }

  /** Checks the variables, and charges all that can be priced before any resolver runs. */
  private admit(
    { source, document, variables }: Job,
    operation: OperationDefinitionNode,
  ): { budget: Budget; compiled?: CompiledQuery['query'] } {
    const { schema } = this;
    const budget = new Budget(this.limits, this.screen.workOf(source));
    const profile = profileOf(document, operation);
    const { work, needsCoercion } = this.variables.check(operation, profile.variableUses, variables);
    budget.spend(work);

    if (profile.hasIntrospection) {
      const { coerced = {} } = getVariableValues(schema, operation.variableDefinitions ?? [], variables);
      priceIntrospection(
        schema,
        assertObjectType(schema.getQueryType()),
        operation,
        profile.fragments,
        coerced,
        budget,
      );
    }
    const mayCompile = profile.isCompilable && !needsCoercion;
    return { budget, compiled: mayCompile ? this.compiler?.queryFor(document, operation) : undefined };
  }
}

function isOverLimit(error: GraphQLError): boolean {
  return error.extensions.code === 'LIMIT_EXCEEDED';
}

/**
 * The compiled result, if it is one that graphql-js would give. graphql-jit words, orders and places errors in
 * its own way, so on any error but a limit the query, being pure, is left to graphql-js to run again.
 */
function tryCompiled(
  query: CompiledQuery['query'],
  budget: Budget,
  variables: Variables,
): ExecutionResult | undefined {
  try {
    const result = query(undefined, { budget }, variables);
    if (result instanceof Promise) return undefined;
    if (!result.errors) return result;
    const causes = result.errors.map(({ originalError }) => originalError);
    const refusal = causes.filter((cause) => cause instanceof GraphQLError).find(isOverLimit);
    return refusal && { errors: [refusal] };
  } catch {
    // Compiled code does not catch what a getter throws.
    return undefined;
  }
}
