import { type DocumentNode, GraphQLSchema } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { oncePer } from '../../../diagnostics/collections';
import type { Args } from '../../../graphql/fields';
import { freesCompiledCode } from '../../v8-flags';
import { type OperationAnalysis, textLength } from '../limits/query-analysis';
import { isCompilable } from './compilable';
import { conditionsOf, settleConditions } from './conditions';
import { CHECKED, rewriteVariables, type Rewritten } from './variables';

const MOST_COMPILED = 100;
const MOST_SEEN = 500;
/** graphql-jit writes code for every field of every spread, so only small operations are worth it, or safe. */
const MOST_FIELDS = 200;
const MOST_CHARACTERS = 16_384;

/** Compiled code, and the variables to run it with. */
export interface Compiled {
  readonly query: CompiledQuery;
  readonly variables: Args;
}

type Form = Pick<Rewritten, 'variablesFor'> & { readonly query: CompiledQuery };

/**
 * Compiles each form of an operation the second time it is seen: compiling costs more than running most queries once.
 * A form is what one combination of its `@skip` and `@include` conditions leaves of it.
 */
export class Compiler {
  private readonly schema: GraphQLSchema;
  private nextId = 0;
  private readonly keyPartsOf = oncePer(({ document }: OperationAnalysis) => ({
    id: `${this.nextId++}:`,
    conditions: conditionsOf(document),
  }));
  private readonly seen = new LRUCache<string, true>({ max: MOST_SEEN });
  private readonly compiled = new LRUCache<string, { form?: Form }>({ max: MOST_COMPILED });
  /** Where V8 would keep a form's code all the same, none gives way to a new one. */
  private readonly canEvict = freesCompiledCode();

  /** @param trustsValues Whether every scalar and enum value is known to be as JSON should have it. */
  constructor(
    schema: GraphQLSchema,
    private readonly trustsValues: boolean,
  ) {
    this.schema = new GraphQLSchema({ query: schema.getQueryType(), types: [CHECKED] });
  }

  /** @param given The request's variables, checked and coerced. */
  find(operation: OperationAnalysis, given: Args): Compiled | undefined {
    const { size, document, hasIntrospection } = operation;
    if (size > MOST_FIELDS || hasIntrospection || textLength(document) > MOST_CHARACTERS) return undefined;
    const key = this.keyOf(operation, given);
    if (!key) return undefined;
    let known = this.compiled.get(key);
    // One that was evicted starts over, so that a cycle of many forms is not compiled on every request.
    if (!known && !this.seen.delete(key)) this.seen.set(key, true);
    else if (!known && (this.canEvict || this.compiled.size < MOST_COMPILED))
      this.compiled.set(key, (known = { form: this.compile(settleConditions(document, given)) }));
    const variables = known?.form?.variablesFor(given);
    return known?.form && variables && { query: known.form.query, variables };
  }

  /** Undefined where a condition is null, which graphql-js reports. */
  private keyOf(operation: OperationAnalysis, variables: Args): string | undefined {
    const { id, conditions } = this.keyPartsOf(operation);
    let key = id;
    for (const name of conditions) {
      if (typeof variables[name] !== 'boolean') return undefined;
      key += variables[name] ? '1' : '0';
    }
    return key;
  }

  private compile(settled: DocumentNode): Form | undefined {
    if (!isCompilable(this.schema, settled)) return undefined;
    const { document, variablesFor } = rewriteVariables(this.schema, settled);
    const query = compileQuery(this.schema, document, undefined, {
      disablingCapturingStackErrors: true,
      disableLeafSerialization: this.trustsValues,
    });
    return isCompiledQuery(query) ? { query, variablesFor } : undefined;
  }
}
