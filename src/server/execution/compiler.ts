import {
  type DocumentNode,
  GraphQLScalarType,
  GraphQLSchema,
  type OperationDefinitionNode,
  parseType,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';

const MOST_COMPILED = 100;

/** A scalar that takes any value as it is. */
const CHECKED = new GraphQLScalarType({ name: 'Checked' });

/**
 * Retypes the variables so that compiled code does not check and copy them again. Checked JSON is already what
 * coercion would make of it, since enum values are their own names and no input field has a default.
 */
function withCheckedVariables(document: DocumentNode): DocumentNode {
  const type = parseType(CHECKED.name);
  return visit(document, { VariableDefinition: (node) => (node.defaultValue ? false : { ...node, type }) });
}

/** Compiles an operation the second time it is seen: compiling costs more than running most queries once. */
export class Compiler {
  private readonly schema: GraphQLSchema;
  private readonly seen = new WeakSet<OperationDefinitionNode>();
  private readonly compiled = new LRUCache<OperationDefinitionNode, { query?: CompiledQuery['query'] }>({
    max: MOST_COMPILED,
  });

  /** @param trustsLeaves Whether the services are known to return only values of their declared types. */
  constructor(
    schema: GraphQLSchema,
    private readonly trustsLeaves: boolean,
  ) {
    this.schema = new GraphQLSchema({ query: schema.getQueryType(), types: [CHECKED] });
  }

  /** The query takes only variables that are checked and need no coercion. */
  queryFor(document: DocumentNode, operation: OperationDefinitionNode): CompiledQuery['query'] | undefined {
    const known = this.compiled.get(operation);
    if (known) return known.query;
    // One that was evicted starts over, so that a cycle of many queries is not compiled on every request.
    if (!this.seen.delete(operation)) {
      this.seen.add(operation);
      return undefined;
    }

    const result = compileQuery(this.schema, withCheckedVariables(document), operation.name?.value, {
      disableLeafSerialization: this.trustsLeaves,
      disablingCapturingStackErrors: true,
    });
    const query = isCompiledQuery(result) ? result.query : undefined;
    this.compiled.set(operation, { query });
    return query;
  }
}
