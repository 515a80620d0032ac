import { type ApolloServer, type ApolloServerPlugin, HeaderMap } from '@apollo/server';
import { LimitExceededError } from '../../graphql/errors';
import { createSchema } from '../../graphql/schema';
import { type Limit, type Limits, limitsOf } from '../../diagnostics/limits';
import { createServices } from '../../services/services';
import { inTime } from '../deadline';
import { badRequest, checkHead, type Log, toClientError } from '../errors';
import { withAnswerCache } from '../execute/answer-cache';
import { createExecutor } from '../execute/executor';
import { createQueryCost, type QueryCost } from '../execute/limits/query-cost';
import { contextOf, type Extension, servicesOf } from '../extension';
import { type Settings, SettingsError } from '../settings';
import { createApollo } from './apollo';
import { withValidators } from './caching';
import { compress } from './compression';
import type { Outcome } from './error-plugin';
import { errorResponse, type RawRequest, type RawResponse } from './messages';
import { prefersHtml, responseType } from './negotiation';
import { readParameters, searchFor } from './parameters';
import { type PersistedQueries, persistedQueryStore } from './stores';
import { trustedStore, withTrustedText } from './trusted-documents';

const MOST_BUGS_LOGGED = 3;

/** Turns request bytes into response bytes, through Apollo. The main thread and every worker each have one. */
export class Pipeline {
  readonly limits: Limits;
  readonly apollo: ApolloServer;
  readonly queries: PersistedQueries;
  private readonly queryCost: QueryCost;

  /** @param queries The main thread's, for a worker. */
  constructor(
    private readonly settings: Settings,
    private readonly extension: Extension,
    private readonly log: Log,
    queries?: PersistedQueries,
  ) {
    // Without workers, this thread's heap is Node's to size.
    this.limits = limitsOf({ ...settings, ...(settings.workerThreads === 0 && { workerHeapMb: Infinity }) });
    this.queryCost = createQueryCost(this.limits);
    // A team's code may change an answer, which can then be neither given to another caller nor sent unchecked.
    const isUntouched = !(extension.services ?? extension.resolvers ?? extension.globalMiddlewares);
    const cacheBytes = isUntouched ? settings.answerCacheBytes : 0;
    const standard = withAnswerCache(createServices(this.limits), cacheBytes, this.limits.workerHeapMb.max);
    const schema = createSchema(servicesOf(extension, standard), extension);
    if (schema.getMutationType())
      throw new SettingsError('The server takes no mutations, since it may run a request twice.');
    const executor = createExecutor(schema, this.limits, this.queryCost, settings, isUntouched);
    this.queries =
      queries ?? (settings.trustedDocuments ? trustedStore(settings, schema) : persistedQueryStore());
    const plugins = (extension.plugins ?? []) as ApolloServerPlugin[];
    this.apollo = createApollo(schema, executor, settings, plugins, log, this.queries);
  }

  /** Never rejects: every failure is a response. It names the limit that refused the request, if one did. */
  async answer(request: RawRequest): Promise<RawResponse & { exceeded?: Limit }> {
    const { accept } = request.headers;
    let exceeded: Limit | undefined;
    let bugs = 0;
    const outcome: Outcome = {
      accept,
      convert: (thrown) => {
        const error = toClientError(thrown, request.id, (...line) => {
          if (bugs++ < MOST_BUGS_LOGGED) this.log(...line);
        });
        if (error instanceof LimitExceededError) exceeded = error.limit;
        return error;
      },
    };
    let response: RawResponse;
    try {
      response = compress(await this.askApollo(request, outcome), request.headers);
    } catch (error) {
      response = errorResponse(outcome.convert(error), accept);
    }
    return exceeded ? { ...response, exceeded } : response;
  }

  /** With workers the whole request has a deadline. Without them, this is the one part that has. */
  private makeContext(request: RawRequest): Promise<object> {
    const context = contextOf(this.extension, request);
    return this.extension.context && this.settings.workerThreads === 0
      ? inTime(context, this.settings)
      : context;
  }

  private async askApollo(request: RawRequest, outcome: Outcome): Promise<RawResponse> {
    const { method, search, headers } = request;
    const given = readParameters(request, this.limits);
    const trusted = this.settings.trustedDocuments ? await withTrustedText(given, this.queries) : undefined;
    const body = trusted ?? given;
    const asksNothing = method === 'GET' && !body.query && !body.extensions;
    const wantsPage = asksNothing && this.settings.explorers && prefersHtml(headers.accept);
    const type = wantsPage ? 'text/html; charset=utf-8' : responseType(headers.accept);
    if (!type)
      throw badRequest('Accept must allow application/graphql-response+json or application/json.', 406);
    // A persisted query may have been registered on a thread that takes on more than this one.
    const hash = body.extensions?.persistedQuery?.sha256Hash as string | undefined;
    const query = typeof body.query === 'string' ? body.query : hash && (await this.queries.get(hash));
    if (query) this.queryCost(query);

    const httpGraphQLRequest = {
      method,
      search: method === 'GET' ? searchFor(search, trusted) : search,
      body,
      outcome,
      headers: new HeaderMap(),
    };
    if (this.extension.plugins)
      for (const name in headers) httpGraphQLRequest.headers.set(name, String(headers[name]));
    // Both media types are settled, and this spares Apollo from looking into them again.
    httpGraphQLRequest.headers.set('accept', wantsPage ? 'text/html' : '').delete('content-type');
    const context = async (): Promise<object> => {
      try {
        return (request.context ??= await this.makeContext(request));
      } catch (error) {
        outcome.thrown = { error };
        throw error;
      }
    };
    const reply = await this.apollo.executeHTTPGraphQLRequest({ httpGraphQLRequest, context });
    const { status = 200 } = reply;

    if (outcome.thrown) throw outcome.thrown.error;
    if (reply.body.kind !== 'complete') throw new Error('Apollo sent an incremental response.');
    if (status === 500 && outcome.head?.status !== 500)
      throw new Error(`Apollo failed: ${reply.body.string}`);
    checkHead({ status, headers: reply.headers });
    const sent: Record<string, string> = {};
    for (const [name, value] of reply.headers.set('content-type', type)) sent[name] = value;
    const response = { status, headers: sent, body: reply.body.string, summary: outcome.summary };
    if (method !== 'GET' || wantsPage || status !== 200 || outcome.summary?.codes) return response;
    const isPersonal = Boolean(this.extension.context ?? this.extension.plugins) || 'session' in request;
    return withValidators(response, request, this.settings.cacheMaxAgeSeconds, isPersonal);
  }
}
