import { type DocumentNode, GraphQLScalarType, GraphQLSchema, parseType, visit } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Args } from '../../graphql/fields';
import { type OperationAnalysis, textLength } from '../limits/query-analysis';
import { isCompilable } from './compilable';
import { conditionsOf, settleConditions } from './conditions';

const MOST_COMPILED = 100;
const MOST_SEEN = 500;
/** graphql-jit writes code for every field of every spread, so only small operations are worth it, or safe. */
const MOST_FIELDS = 200;
const MOST_CHARACTERS = 16_384;

/** Takes any value as it is. Variables get this type, so that they are not checked and copied a second time. */
const CHECKED = new GraphQLScalarType({ name: 'UmpireChecked' });

/**
 * Compiles each form of an operation the second time it is seen: compiling costs more than running most queries once.
 * A form is what one combination of its `@skip` and `@include` conditions leaves of it.
 */
export class Compiler {
  private readonly schema: GraphQLSchema;
  private readonly operations = new WeakMap<OperationAnalysis, { id: string; conditions: string[] }>();
  private nextId = 0;
  private readonly seen = new LRUCache<string, true>({ max: MOST_SEEN });
  private readonly compiled = new LRUCache<string, { query?: CompiledQuery }>({ max: MOST_COMPILED });

  constructor(schema: GraphQLSchema) {
    this.schema = new GraphQLSchema({ query: schema.getQueryType(), types: [CHECKED] });
  }

  /** The variables must be checked and coerced, here and for the query. */
  queryFor(operation: OperationAnalysis, variables: Args): CompiledQuery | undefined {
    const { size, document, hasIntrospection } = operation;
    if (size > MOST_FIELDS || hasIntrospection || textLength(document) > MOST_CHARACTERS) return undefined;
    const form = this.formOf(operation, variables);
    if (!form) return undefined;
    let known = this.compiled.get(form);
    // One that was evicted starts over, so that a cycle of many forms is not compiled on every request.
    if (!known && !this.seen.delete(form)) this.seen.set(form, true);
    else if (!known)
      this.compiled.set(form, (known = { query: this.compile(settleConditions(document, variables)) }));
    return known?.query;
  }

  /** Undefined where a condition is null, which graphql-js reports. */
  private formOf(operation: OperationAnalysis, variables: Args): string | undefined {
    const known = this.operations.get(operation) ?? {
      id: `${this.nextId++}:`,
      conditions: conditionsOf(operation.document),
    };
    this.operations.set(operation, known);
    let form = known.id;
    for (const name of known.conditions) {
      if (typeof variables[name] !== 'boolean') return undefined;
      form += variables[name] ? '1' : '0';
    }
    return form;
  }

  private compile(document: DocumentNode): CompiledQuery | undefined {
    if (!isCompilable(this.schema, document)) return undefined;
    const retype = { type: parseType(CHECKED.name), defaultValue: undefined };
    const retyped = visit(document, { VariableDefinition: (node) => ({ ...node, ...retype }) });
    const result = compileQuery(this.schema, retyped, undefined, { disablingCapturingStackErrors: true });
    return isCompiledQuery(result) ? result : undefined;
  }
}
