/* eslint-disable @typescript-eslint/require-await -- Apollo's hooks must return promises. */
import type { ApolloServerPlugin, GraphQLRequest } from '@apollo/server';
import type { GraphQLError } from 'graphql';
import type { HttpHead } from '../errors';
import { statusOf } from './messages';
import { codesOf, summariseOperation, type Summary } from './summary';

/** What the pipeline and this plugin tell each other about one request. */
export interface Outcome {
  readonly accept: string | undefined;
  convert(thrown: unknown): GraphQLError;
  /** What the host's code threw, where Apollo would answer with a bare 500. */
  thrown?: { readonly error: unknown };
  /** Unless Apollo fails after the plugins have run, its reply has this status. */
  head?: { readonly status?: number };
  summary?: Summary;
}

/** The pipeline passes it to Apollo on the HTTP request. A plugin's own `executeOperation` has none. */
function outcomeOf({ http }: GraphQLRequest): Outcome | undefined {
  return (http as { outcome?: Outcome } | undefined)?.outcome;
}

/** Gives errors their final form just before they are sent, so other plugins see each one as it was thrown. */
export const errorPlugin: ApolloServerPlugin = {
  async unexpectedErrorProcessingRequest({ requestContext: { request }, error }) {
    const outcome = outcomeOf(request);
    if (outcome) outcome.thrown = { error };
  },
  requestDidStart: async () => ({
    async willSendResponse({ request, response: { http, body }, errors, document, operation }) {
      const outcome = outcomeOf(request);
      if (!outcome) return;
      outcome.head = http;
      if (document && operation) outcome.summary = summariseOperation(document, operation);
      if (!errors || body.kind !== 'single') return;
      const converted = errors.map((error) => outcome.convert(error));
      outcome.summary = { ...outcome.summary, codes: codesOf(converted) };
      body.singleResult.errors = converted.map((error) => error.toJSON());
      const isDefault = body.singleResult.data === undefined && [undefined, 400, 500].includes(http.status);
      // Apollo has set a status for any errors with one that it has seen itself.
      for (const { extensions } of http.status ? [] : converted) {
        const { status = http.status, headers = [] } = (extensions.http ?? {}) as HttpHead;
        http.status = status;
        for (const [name, value] of headers) http.headers.set(name, value);
      }
      if (isDefault) http.status = statusOf(converted[0], outcome.accept);
    },
  }),
};
