import { isUtf8 } from 'node:buffer';
import { LimitExceededError } from '../../graphql/errors';
import { LimitError, type Limits } from '../../diagnostics/limits';
import { quote } from '../../diagnostics/phrases';
import { badRequest } from '../errors';
import { requestEncoding } from './compression';
import { shapeOf } from './json-shape';
import type { RawRequest } from './messages';

/** A request's GraphQL parameters. Apollo checks their types, but for those that it takes on trust. */
export interface Parameters {
  readonly query?: unknown;
  readonly documentId?: unknown;
  readonly variables?: unknown;
  readonly operationName?: unknown;
  readonly extensions?: { readonly persistedQuery?: { readonly sha256Hash?: unknown } | null } | null;
}

/** Some clients send these as empty strings, and mean that there are none. */
const OPTIONAL = ['variables', 'operationName', 'extensions'];
/** The part of a worker's heap that parsed JSON may take. */
const HEAP_SHARE = 0.7;
const JSON_IN_UTF8 = /^application\/json\s*(?:;(?!\s*charset=(?!"?utf-?8))[^;]*)*$/i;

/** Throws BAD_REQUEST for anything that is not one well-formed GraphQL request. */
export function readParameters(request: RawRequest, limits: Limits): Parameters {
  if (request.method !== 'POST' && request.method !== 'GET') {
    throw badRequest(
      `The method must be GET or POST, got ${request.method}.`,
      405,
      new Map([['allow', 'GET, HEAD, POST']]),
    );
  }
  const parameters = request.method === 'POST' ? fromBody(request, limits) : fromUrl(request.search, limits);
  const persisted = parameters.extensions?.persistedQuery;
  if (persisted && typeof persisted.sha256Hash !== 'string') {
    throw badRequest('extensions.persistedQuery.sha256Hash must be a string.');
  }
  return parameters;
}

function fromBody({ body, headers }: RawRequest, limits: Limits): Parameters {
  const { 'content-type': contentType = '', 'content-encoding': contentEncoding = '' } = headers;
  if (!JSON_IN_UTF8.test(contentType)) {
    throw badRequest(
      `Content-Type must be application/json, in UTF-8, got ${contentType ? quote(contentType) : 'none'}.`,
      415,
    );
  }
  if (!requestEncoding(headers)) {
    const message = `The body must be plain or compressed with gzip, got ${quote(contentEncoding)}.`;
    throw badRequest(message, 415, new Map([['accept-encoding', 'gzip']]));
  }
  if (!body?.length) throw badRequest('The body must be a JSON object with a query, got nothing.');
  if (!isUtf8(body))
    throw badRequest('The body must be UTF-8, got other bytes. Convert the text before sending it.');

  const text = Buffer.from(body.buffer, body.byteOffset, body.length).toString();
  const json = parseJson(text.startsWith('\ufeff') ? text.slice(1) : text, 'The body', limits);
  if (Array.isArray(json)) {
    throw badRequest(
      'Batched requests are not supported. Send one operation a request; it may have several root fields.',
    );
  }
  if (typeof json !== 'object' || json === null)
    throw badRequest('The body must be a JSON object with a query.');
  for (const name of OPTIONAL) if (Reflect.get(json, name) === '') Reflect.deleteProperty(json, name);
  return json;
}

/** The URL's parameters as Apollo is to read them: without the empty ones, and with a trusted document's text. */
export function searchFor(search: string, trusted?: Parameters): string {
  const given = searchParameters(search);
  if (trusted) {
    given.set('query', String(trusted.query));
    given.set('extensions', JSON.stringify(trusted.extensions));
  }
  return String(given);
}

function searchParameters(search: string): URLSearchParams {
  const pairs = [...new URLSearchParams(search)];
  return new URLSearchParams(pairs.filter(([name, value]) => value || !OPTIONAL.includes(name)));
}

function fromUrl(search: string, limits: Limits): Parameters {
  try {
    // URLSearchParams would put a replacement character where this throws.
    decodeURIComponent(search);
  } catch {
    throw badRequest("The URL's parameters must be percent-encoded UTF-8.");
  }
  const given = searchParameters(search);
  const json = (name: string): unknown => {
    const text = given.get(name);
    return text === null ? undefined : parseJson(text, `The ${name} parameter`, limits);
  };
  return {
    query: given.get('query'),
    documentId: given.get('documentId'),
    variables: json('variables'),
    extensions: json('extensions') as Parameters['extensions'],
  };
}

/** Parses JSON, once it is known to be safe. `JSON.parse` cannot be stopped, so running out of heap in it ends the whole process. */
function parseJson(text: string, what: string, { maxNestingDepth, workerHeapMb }: Limits): unknown {
  const bytesAMb = HEAP_SHARE * 2 ** 20;
  const { depth = 0, bytes = 0 } =
    shapeOf(text, { depth: maxNestingDepth.max, bytes: workerHeapMb.max * bytesAMb }) ?? {};
  if (depth > maxNestingDepth.max) throw new LimitExceededError(new LimitError(maxNestingDepth, depth), 400);
  if (bytes > workerHeapMb.max * bytesAMb)
    throw new LimitExceededError(new LimitError(workerHeapMb, Math.ceil(bytes / bytesAMb)));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badRequest(`${what} must be valid JSON: ${(error as Error).message}`);
  }
}
