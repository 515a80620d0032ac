import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

export const JSON_TYPE = 'application/json; charset=utf-8';
export const GRAPHQL_TYPE = 'application/graphql-response+json; charset=utf-8';

// Clients send the same few headers again and again, and parsing one takes longer than a small query.
const typesByAccept = new LRUCache<string, { type?: string }>({
  max: 100,
  memoMethod: (accept) => {
    // Of two equal priorities the header's first wins, so both orders are tried: a tie goes to the newer type.
    const [first, reversed] = [accept, accept.split(',').reverse().join()].map((each) =>
      new Negotiator({ headers: { accept: each } }).mediaType([JSON_TYPE, GRAPHQL_TYPE]),
    );
    return { type: reversed === GRAPHQL_TYPE ? reversed : first };
  },
});

/** The media type to answer in; undefined where the client takes neither. A wildcard gets the older one. */
export function responseType(accept: string | undefined): string | undefined {
  return accept ? typesByAccept.memo(accept).type : JSON_TYPE;
}

export function prefersHtml(accept: string | undefined): boolean {
  return (
    new Negotiator({ headers: { accept } }).mediaType([JSON_TYPE, GRAPHQL_TYPE, 'text/html']) === 'text/html'
  );
}
