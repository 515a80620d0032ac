import { type ApolloServer, type ApolloServerPlugin, HeaderMap } from '@apollo/server';
import { LimitExceededError } from '../../graphql/errors';
import { createSchema } from '../../graphql/schema';
import { type Limit, type Limits, limitsOf } from '../../diagnostics/limits';
import { createServices } from '../../services/services';
import { withAnswerCache } from '../answer-cache';
import { inTime } from '../deadline';
import { badRequest, checkHead, type Log, toClientError } from '../errors';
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
import { readParameters, withoutEmpty } from './parameters';
import { type PersistedQueries, persistedQueryStore } from './stores';

const MOST_BUGS_LOGGED = 3;
/** Kept answers take a quarter of a worker's heap at most. */
const CACHE_BYTES_A_MB = 2 ** 20 / 4;

/** Turns request bytes into response bytes, through Apollo. The main thread and every worker each have one. */
export class Pipeline {
  readonly limits: Limits;
  readonly apollo: ApolloServer;
  private readonly queryCost: QueryCost;

  constructor(
    private readonly settings: Settings,
    private readonly extension: Extension,
    private readonly log: Log,
    private readonly queries: PersistedQueries = persistedQueryStore(),
  ) {
    // Without workers, this thread's heap is Node's to size.
    this.limits = limitsOf({ ...settings, ...(settings.workerThreads === 0 && { workerHeapMb: Infinity }) });
    this.queryCost = createQueryCost(this.limits);
    const cacheBytes = Math.min(settings.answerCacheBytes, CACHE_BYTES_A_MB * this.limits.workerHeapMb.max);
    const standard = withAnswerCache(createServices(this.limits), cacheBytes);
    const schema = createSchema(servicesOf(extension, standard), extension);
    if (schema.getMutationType())
      throw new SettingsError('The server takes no mutations, since it may run a request twice.');
    const executor = createExecutor(schema, this.limits, this.queryCost, {
      mayCompile: settings.compileQueries,
      trustsValues: !(extension.services ?? extension.resolvers ?? extension.globalMiddlewares),
    });
    const plugins = (extension.plugins ?? []) as ApolloServerPlugin[];
    this.apollo = createApollo(schema, executor, settings, plugins, log, queries);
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
    const body = readParameters(request, this.limits);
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
      search: withoutEmpty(search),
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
