import type { IncomingHttpHeaders } from 'node:http';
import type { GraphQLError } from 'graphql';
import type { HttpHead } from '../errors';
import { GRAPHQL_TYPE, JSON_TYPE, responseType } from './negotiation';
import { stringifyResult } from './stringify';
import { codesOf, type Summary } from './summary';

/** An HTTP request, as plain data that can cross to another thread. */
export interface RawRequest {
  readonly id: string;
  readonly method: string;
  /** The URL's part after `?`. */
  readonly search: string;
  readonly headers: IncomingHttpHeaders;
  readonly body?: Uint8Array;
  /** What the host's `session` returned, if it has one. */
  session?: unknown;
  /** Set by the first thread to work on the request. */
  context?: object;
}

export interface RawResponse {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string | Uint8Array;
  readonly summary?: Summary;
  /** How long a worker took over it. */
  readonly ms?: number;
}

/** Apollo gives these the status 400, which is right for only one of the two media types. */
const QUERY_ERRORS: unknown[] = [
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'OPERATION_RESOLUTION_FAILURE',
];

/** The status of a reply that has no data. */
export function statusOf({ extensions }: GraphQLError, accept: string | undefined): number {
  const { status } = (extensions.http ?? {}) as HttpHead;
  if (status && !QUERY_ERRORS.includes(extensions.code)) return status;
  if (extensions.code === 'INTERNAL_SERVER_ERROR') return 500;
  // A client that knows only `application/json` cannot tell our 400 from a proxy's, so it gets 200.
  return responseType(accept) === GRAPHQL_TYPE ? 400 : 200;
}

export function errorResponse(error: GraphQLError, accept: string | undefined): RawResponse {
  const { headers = [] } = (error.extensions.http ?? {}) as HttpHead;
  return {
    status: statusOf(error, accept),
    summary: { codes: codesOf([error]) },
    headers: {
      'cache-control': 'no-store',
      ...Object.fromEntries(headers),
      'content-type': responseType(accept) ?? JSON_TYPE,
    },
    body: stringifyResult({ errors: [error.toJSON()] }),
  };
}
