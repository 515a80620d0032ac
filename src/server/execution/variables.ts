import {
  type GraphQLInputType,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  typeFromAST,
} from 'graphql';
import type { Limit } from '../../input/limits';
import type { InputLimits } from '../../services/input-limits';
import { textLength } from './survey';
import { type Check, checkFor, Findings } from './value-checks';

export type Variables = Readonly<Record<string, unknown>>;

interface Declared {
  readonly name: string;
  readonly mayBeLeftOut: boolean;
  /** The work in its default value: at most one value for every two characters. */
  readonly defaultWork: number;
  readonly check: Check;
}

/**
 * Checks variables before either executor sees them. graphql-jit has no cap on its errors, and graphql-js
 * repeats the whole value in each of its own; a long bad list would exhaust the heap in both.
 */
export class VariableChecker {
  private readonly declared = new WeakMap<OperationDefinitionNode, readonly Declared[]>();
  private readonly listLimits: ReadonlyMap<string, Limit>;

  constructor(
    private readonly schema: GraphQLSchema,
    { players, rounds, participants }: InputLimits,
  ) {
    this.listLimits = new Map([
      ['DraftPlayerInput', players],
      ['RpsRoundInput', rounds],
      ['OlympiadResultInput', participants],
      ['Int', participants],
    ]);
  }

  /** Throws `InputError` or `LimitError`. The work counts a variable once for each of its uses. */
  check(
    operation: OperationDefinitionNode,
    uses: ReadonlyMap<string, number>,
    variables: Variables,
  ): { work: number; needsCoercion: boolean } {
    const findings = new Findings();
    let work = 0;
    for (const { name, mayBeLeftOut, defaultWork, check } of this.declaredBy(operation)) {
      const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
      findings.path[0] = name;
      findings.work = 0;
      if (value === undefined && mayBeLeftOut) findings.work = defaultWork;
      else check(value, 1, findings);
      work += findings.work * (uses.get(name) ?? 0);
    }
    findings.issues.throwIfAny();
    return { work, needsCoercion: findings.needsCoercion };
  }

  private declaredBy(operation: OperationDefinitionNode): readonly Declared[] {
    let declared = this.declared.get(operation);
    if (!declared) {
      declared = (operation.variableDefinitions ?? []).map(({ variable, type, defaultValue }) => ({
        name: variable.name.value,
        mayBeLeftOut: defaultValue !== undefined || type.kind !== Kind.NON_NULL_TYPE,
        defaultWork: defaultValue ? textLength(defaultValue) / 2 : 0,
        check: checkFor(typeFromAST(this.schema, type) as GraphQLInputType, this.listLimits),
      }));
      this.declared.set(operation, declared);
    }
    return declared;
  }
}
