import { type ApolloServer, HeaderMap } from '@apollo/server';
import { type FormattedExecutionResult, GraphQLError } from 'graphql';
import { withCode } from '../../graphql/errors';
import { buildSchema } from '../../graphql/schema';
import { LimitError } from '../../input/limits';
import { createServices, type Services } from '../../services/services';
import { badRequest, describeBug, internalError, Refusal } from '../errors';
import { Compiler } from '../execution/compiler';
import { Executor } from '../execution/executor';
import type { Trace } from '../execution/field-errors';
import { QueryScreen } from '../execution/screen';
import { type Limits, limitsOf } from '../limits';
import type { Settings } from '../settings';
import { type Context, createApollo } from './apollo';
import { compress } from './compression';
import { type RawRequest, type RawResponse, refusalResponse } from './exchange';
import { GRAPHQL_TYPE, prefersHtml, responseType } from './negotiation';
import { readParameters } from './parameters';

/** Request bytes to response bytes, through Apollo. The main thread and every worker each have one. */
export class Engine {
  private readonly limits: Limits;
  private readonly screen: QueryScreen;
  private readonly apollo: ApolloServer<Context>;

  constructor(
    private readonly settings: Settings,
    services?: Partial<Services>,
  ) {
    const schema = buildSchema({ ...createServices(settings), ...services });
    const compiler = settings.compileQueries ? new Compiler(schema, services === undefined) : undefined;
    this.limits = limitsOf(settings);
    this.screen = new QueryScreen(this.limits);
    this.apollo = createApollo(schema, new Executor(schema, this.limits, this.screen, compiler), settings);
  }

  start(): Promise<void> {
    return this.apollo.start();
  }

  stop(): Promise<void> {
    return this.apollo.stop();
  }

  /** Never rejects: every failure is a response. */
  async answer(request: RawRequest): Promise<RawResponse> {
    const trace: Trace = { requestId: request.id, bugs: [] };
    try {
      return compress(await this.askApollo(request, trace), request.acceptEncoding);
    } catch (error) {
      const response = refusalResponse(refusalFor(error, request, trace), request.accept);
      return { ...response, bugs: trace.bugs, exceeded: trace.exceeded };
    }
  }

  private async askApollo(request: RawRequest, trace: Trace): Promise<RawResponse> {
    const { method, search, accept } = request;
    const parameters = readParameters(request, this.limits.depth);
    const wantsPage =
      method === 'GET' &&
      this.settings.explorers &&
      !parameters.query &&
      !parameters.extensions &&
      prefersHtml(accept);
    const type = wantsPage ? 'text/html; charset=utf-8' : responseType(accept);
    if (!type)
      throw badRequest('Accept must allow application/graphql-response+json or application/json.', 406);
    if (typeof parameters.query === 'string') this.screen.workOf(parameters.query);

    // The type is settled, and an empty Accept spares Apollo from negotiating it again.
    const headers = new HeaderMap().set('accept', wantsPage ? 'text/html' : '');
    const { status = 200, ...response } = await this.apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method, search, headers, body: parameters },
      context: () => Promise.resolve({ trace }),
    });
    if (response.body.kind !== 'complete') throw new Error('Apollo sent an incremental response.');
    const body = response.body.string;
    if (status >= 500) throw new Error(`Apollo failed: ${body}`);

    const sent: Record<string, string> = {};
    for (const [name, value] of response.headers) sent[name] = value;
    sent['content-type'] = type;
    return {
      status: status === 400 && !isMalformed(body) ? requestErrorStatus(accept) : status,
      headers: sent,
      body,
      bugs: trace.bugs,
      exceeded: trace.exceeded,
    };
  }
}

function isMalformed(body: string): boolean {
  return (JSON.parse(body) as FormattedExecutionResult).errors?.[0].extensions?.code === 'BAD_REQUEST';
}

/** A client that knows only `application/json` cannot tell our 400 from a proxy's, so the specification gives it 200. */
function requestErrorStatus(accept: string | undefined): number {
  return responseType(accept) === GRAPHQL_TYPE ? 400 : 200;
}

function refusalFor(error: unknown, { id, accept }: RawRequest, trace: Trace): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof LimitError) trace.exceeded = error.limit.setting;
  const coded = withCode(error);
  if (coded instanceof GraphQLError) return new Refusal(requestErrorStatus(accept), coded);
  trace.bugs.push(describeBug(error));
  return new Refusal(500, internalError(id));
}
