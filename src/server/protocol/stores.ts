import { InMemoryLRUCache, type KeyValueCache } from '@apollo/utils.keyvaluecache';
import type { DocumentNode } from 'graphql';
import { textLength } from '../execute/limits/query-analysis';

/** The text of each persisted query, by its hash. */
export type PersistedQueries = KeyValueCache;

export function persistedQueryStore(): PersistedQueries {
  return boundedStore<string>(4_000_000, (query) => query.length);
}

/** Apollo's default counts a document by its JSON, which is a small part of what its tokens keep alive. */
export function documentStore(): KeyValueCache<DocumentNode> {
  return boundedStore<DocumentNode>(400_000, textLength);
}

function boundedStore<Value extends object | string>(
  mostCharacters: number,
  charactersOf: (value: Value) => number,
): KeyValueCache<Value> {
  const sizeCalculation = (value: Value): number => charactersOf(value) + 1;
  return new InMemoryLRUCache({ max: 500, maxSize: mostCharacters, sizeCalculation });
}
