import Negotiator from 'negotiator';

export const JSON_TYPE = 'application/json; charset=utf-8';
export const GRAPHQL_TYPE = 'application/graphql-response+json; charset=utf-8';

/** The media type to answer in; undefined where the client takes neither. A wildcard gets the older one. */
export function responseType(accept: string | undefined): string | undefined {
  if (!accept) return JSON_TYPE;
  // Of two equal priorities the header's first wins, so both orders are tried: a tie goes to the newer type.
  const [first, reversed] = [accept, accept.split(',').reverse().join()].map((each) =>
    new Negotiator({ headers: { accept: each } }).mediaType([JSON_TYPE, GRAPHQL_TYPE]),
  );
  return reversed === GRAPHQL_TYPE ? reversed : first;
}

export function prefersHtml(accept: string | undefined): boolean {
  return (
    new Negotiator({ headers: { accept } }).mediaType([JSON_TYPE, GRAPHQL_TYPE, 'text/html']) === 'text/html'
  );
}
