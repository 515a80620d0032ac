import Negotiator from 'negotiator';

export const JSON_TYPE = 'application/json; charset=utf-8';
export const GRAPHQL_TYPE = 'application/graphql-response+json; charset=utf-8';

/** The media type to answer in; undefined where the client takes neither. A wildcard gets the older one. */
export function responseType(accept: string | undefined): string | undefined {
  if (!accept || accept === '*/*' || accept === 'application/json') return JSON_TYPE;
  const accepted = new Negotiator({ headers: { accept } }).mediaTypes([JSON_TYPE, GRAPHQL_TYPE]);
  return accepted.includes(GRAPHQL_TYPE) && /graphql-response/i.test(accept) ? GRAPHQL_TYPE : accepted.at(0);
}

export function prefersHtml(accept: string | undefined): boolean {
  return (
    new Negotiator({ headers: { accept } }).mediaType([JSON_TYPE, GRAPHQL_TYPE, 'text/html']) === 'text/html'
  );
}

export function responseEncoding(acceptEncoding: string): string | undefined {
  return new Negotiator({ headers: { 'accept-encoding': acceptEncoding } }).encoding([
    'gzip',
    'br',
    'identity',
  ]);
}
