import { isUtf8 } from 'node:buffer';
import { depthPast } from '../../formats/json-depth';
import { LimitExceededError } from '../../graphql/errors';
import { type Limit, LimitError } from '../../input/limits';
import { quote } from '../../input/phrases';
import { badRequest } from '../errors';
import type { RawRequest } from './messages';

/** A request's GraphQL parameters. Apollo checks their types, but for those that it takes on trust. */
export interface Parameters {
  readonly query?: unknown;
  readonly variables?: unknown;
  readonly extensions?: { readonly persistedQuery?: { readonly sha256Hash?: unknown } | null } | null;
}

const JSON_IN_UTF8 = /^application\/json\s*(?:;(?!\s*charset=(?!"?utf-?8))[^;]*)*$/i;

/** Throws BAD_REQUEST for anything that is not one well-formed GraphQL request. */
export function readParameters(request: RawRequest, depthLimit: Limit): Parameters {
  if (request.method !== 'POST' && request.method !== 'GET') {
    throw badRequest(
      `The method must be GET or POST, got ${request.method}.`,
      405,
      new Map([['allow', 'GET, POST']]),
    );
  }
  const parameters =
    request.method === 'POST' ? fromBody(request, depthLimit) : fromUrl(request.search, depthLimit);
  const persisted = parameters.extensions?.persistedQuery;
  if (persisted && typeof persisted.sha256Hash !== 'string') {
    throw badRequest('extensions.persistedQuery.sha256Hash must be a string.');
  }
  return parameters;
}

function fromBody({ body, headers }: RawRequest, depthLimit: Limit): Parameters {
  const { 'content-type': contentType = '', 'content-encoding': contentEncoding = 'identity' } = headers;
  if (!JSON_IN_UTF8.test(contentType)) {
    throw badRequest(
      `Content-Type must be application/json, in UTF-8, got ${contentType ? quote(contentType) : 'none'}.`,
      415,
    );
  }
  if (contentEncoding !== 'identity')
    throw badRequest(`The body must not be compressed, got ${quote(contentEncoding)}.`, 415);
  if (!body?.length) throw badRequest('The body must be a JSON object with a query, got nothing.');
  if (!isUtf8(body))
    throw badRequest('The body must be UTF-8, got other bytes. Convert the text before sending it.');

  const text = Buffer.from(body.buffer, body.byteOffset, body.length).toString();
  const json = parseJson(text.startsWith('\ufeff') ? text.slice(1) : text, 'The body', depthLimit);
  if (Array.isArray(json)) {
    throw badRequest(
      'Batched requests are not supported. Send one operation a request; it may have several root fields.',
    );
  }
  if (typeof json !== 'object' || json === null)
    throw badRequest('The body must be a JSON object with a query.');
  return json;
}

function fromUrl(search: string, depthLimit: Limit): Parameters {
  try {
    // URLSearchParams would put a replacement character where this throws.
    decodeURIComponent(search);
  } catch {
    throw badRequest("The URL's parameters must be percent-encoded UTF-8.");
  }
  const given = new URLSearchParams(search);
  const json = (name: string): unknown => {
    const text = given.get(name);
    return text === null ? undefined : parseJson(text, `The ${name} parameter`, depthLimit);
  };
  return {
    query: given.get('query'),
    variables: json('variables'),
    extensions: json('extensions') as Parameters['extensions'],
  };
}

/** Parses JSON, once it is known not to be nested so deeply that parsing would take seconds and gigabytes. */
function parseJson(text: string, what: string, depthLimit: Limit): unknown {
  const depth = depthPast(depthLimit.max, text);
  if (depth) throw new LimitExceededError(new LimitError(depthLimit, depth), 400);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badRequest(`${what} must be valid JSON: ${(error as Error).message}`);
  }
}
