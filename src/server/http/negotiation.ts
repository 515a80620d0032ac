import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

export const JSON_TYPE = 'application/json; charset=utf-8';
export const GRAPHQL_TYPE = 'application/graphql-response+json; charset=utf-8';

// Clients send the same few headers again and again, and parsing one takes longer than a small query.
const typesByAccept = new LRUCache<string, { type?: string }>({
  max: 100,
  memoMethod: (accept) => {
    const accepted = new Negotiator({ headers: { accept } }).mediaTypes([JSON_TYPE, GRAPHQL_TYPE]);
    const isAskedFor = accepted.includes(GRAPHQL_TYPE) && /graphql-response/i.test(accept);
    return { type: isAskedFor ? GRAPHQL_TYPE : accepted.at(0) };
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
