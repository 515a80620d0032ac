import { type DocumentNode, GraphQLScalarType, GraphQLSchema, parseType, visit } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { type OperationAnalysis, textLength } from '../limits/query-analysis';
import { isCompilable } from './compilable';

const MOST_COMPILED = 100;
/** graphql-jit writes code for every field of every spread, so only small operations are worth it, or safe. */
const MOST_FIELDS = 200;
const MOST_CHARACTERS = 16_384;

/** Takes any value as it is. Variables get this type, so that they are not checked and copied a second time. */
const CHECKED = new GraphQLScalarType({ name: 'UmpireChecked' });

/** Compiles an operation the second time it is seen: compiling costs more than running most queries once. */
export class Compiler {
  private readonly schema: GraphQLSchema;
  private readonly seen = new WeakSet<OperationAnalysis>();
  private readonly compiled = new LRUCache<OperationAnalysis, { query?: CompiledQuery }>({
    max: MOST_COMPILED,
  });

  constructor(schema: GraphQLSchema) {
    this.schema = new GraphQLSchema({ query: schema.getQueryType(), types: [CHECKED] });
  }

  /** The query takes only variables that are checked and coerced. */
  queryFor(operation: OperationAnalysis): CompiledQuery | undefined {
    if (operation.size > MOST_FIELDS || textLength(operation.document) > MOST_CHARACTERS) return undefined;
    let known = this.compiled.get(operation);
    // One that was evicted starts over, so that a cycle of many queries is not compiled on every request.
    if (!known && !this.seen.delete(operation)) this.seen.add(operation);
    else if (!known) this.compiled.set(operation, (known = { query: this.compile(operation.document) }));
    return known?.query;
  }

  private compile(document: DocumentNode): CompiledQuery | undefined {
    if (!isCompilable(this.schema, document)) return undefined;
    const retype = { type: parseType(CHECKED.name), defaultValue: undefined };
    const retyped = visit(document, { VariableDefinition: (node) => ({ ...node, ...retype }) });
    const result = compileQuery(this.schema, retyped, undefined, { disablingCapturingStackErrors: true });
    return isCompiledQuery(result) ? result : undefined;
  }
}
