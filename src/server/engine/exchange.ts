import { type Refusal, stringifyResult } from '../errors';
import { JSON_TYPE, responseType } from './negotiation';

/** An HTTP request, as plain data that can cross to another thread. */
export interface RawRequest {
  readonly id: string;
  readonly method: string;
  /** The URL's part after `?`. */
  readonly search: string;
  readonly contentType?: string;
  readonly contentEncoding?: string;
  readonly accept?: string;
  readonly acceptEncoding?: string;
  readonly body?: Uint8Array;
}

export interface RawResponse {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string | Uint8Array;
  /** For the log. */
  readonly bugs?: readonly string[];
  /** The setting of the limit that refused the request, if one did. */
  readonly exceeded?: string;
}

export function refusalResponse(
  { status, error, headers }: Refusal,
  accept: string | undefined,
): RawResponse {
  return {
    status,
    headers: { ...headers, 'content-type': responseType(accept) ?? JSON_TYPE },
    body: stringifyResult({ errors: [error.toJSON()] }),
  };
}
