import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';

const MOST_COMPILED = 100;

/** Compiles an operation the second time it is seen: compiling costs more than running most queries once. */
export class Compiler {
  private readonly seen = new WeakSet<OperationDefinitionNode>();
  private readonly compiled = new LRUCache<OperationDefinitionNode, { query?: CompiledQuery['query'] }>({
    max: MOST_COMPILED,
  });

  /** @param trustsLeaves Whether the services are known to return only values of their declared types. */
  constructor(
    private readonly schema: GraphQLSchema,
    private readonly trustsLeaves: boolean,
  ) {}

  queryFor(document: DocumentNode, operation: OperationDefinitionNode): CompiledQuery['query'] | undefined {
    const known = this.compiled.get(operation);
    if (known) return known.query;
    // One that was evicted starts over, so that a cycle of many queries is not compiled on every request.
    if (!this.seen.delete(operation)) {
      this.seen.add(operation);
      return undefined;
    }

    const result = compileQuery(this.schema, document, operation.name?.value, {
      disableLeafSerialization: this.trustsLeaves,
      disablingCapturingStackErrors: true,
    });
    const query = isCompiledQuery(result) ? result.query : undefined;
    this.compiled.set(operation, { query });
    return query;
  }
}
