import { LRUCache } from 'lru-cache';

const MOST_ENTRIES = 500;

/**
 * A store for Apollo that is bounded in entries and in characters of query text.
 * Apollo's own counts a document by its JSON, which is a small part of what its tokens keep alive.
 */
export class BoundedStore<Value extends object | string> {
  private readonly entries: LRUCache<string, Value>;

  constructor(mostCharacters: number, charactersOf: (value: Value) => number) {
    this.entries = new LRUCache({
      max: MOST_ENTRIES,
      maxSize: mostCharacters,
      sizeCalculation: (value) => charactersOf(value) + 1,
    });
  }

  get(key: string): Promise<Value | undefined> {
    return Promise.resolve(this.entries.get(key));
  }

  set(key: string, value: Value): Promise<void> {
    this.entries.set(key, value);
    return Promise.resolve();
  }

  delete(key: string): Promise<boolean> {
    return Promise.resolve(this.entries.delete(key));
  }
}
