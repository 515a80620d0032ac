import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import type { buildServer, ServerOptions } from '../../src/server/server';
import { ROOT } from './files';

export const GRAPHQL_TYPE = 'application/graphql-response+json';
export const PLAYER = { heightCm: 230, wingspanCm: 190, points: 16, rebounds: 7, assists: 9 };

const closers: (() => Promise<void>)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

export async function send(url: string, init: RequestInit) {
  const response = await fetch(url, init);
  const text = await response.text();
  const body = response.headers.get('content-type')?.includes('json') && text ? JSON.parse(text) : {};
  return { status: response.status, headers: response.headers, text, data: body.data, errors: body.errors };
}

export function client(url: string) {
  const post = (body: string | Buffer, headers = {}, signal?: AbortSignal) =>
    send(url, {
      method: 'POST',
      body,
      signal,
      headers: { 'content-type': 'application/json', accept: GRAPHQL_TYPE, ...headers },
    });
  const ask = (query: string, variables?: object, headers = {}) =>
    post(JSON.stringify({ query, variables }), headers);
  return { url, origin: new URL(url).origin, post, ask };
}

/** A real server on a free port, without workers unless asked. It is closed when the test file ends. */
export async function serve(settings: ServerOptions['settings'] = {}, extension: object = {}) {
  // A worker thread cannot load TypeScript, so a server that has any comes from the build.
  const source = settings.workerThreads ? join(ROOT, 'dist') : join(ROOT, 'src');
  const lines: any[] = [];
  const server = await jest.requireActual<{ buildServer: typeof buildServer }>(source).buildServer({
    settings: { port: 0, workerThreads: 0, rateLimitPerMinute: 0, ...settings },
    ...extension,
    log: { write: (line) => lines.push(JSON.parse(line)) },
  });
  closers.push(server.close);
  return { ...client(await server.listen()), lines, close: server.close, handler: server.handler };
}

export type TestServer = Awaited<ReturnType<typeof serve>>;

export const codesOf = ({ errors }: { errors?: any[] }) => errors?.map((error) => error.extensions.code);

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function until(holds: () => unknown) {
  while (!(await holds())) await new Promise((resolve) => setTimeout(resolve, 10));
}

/** The line that the server logged for a reply, which it writes only after sending it. */
export async function logLineOf({ lines }: TestServer, reply: { headers: Headers }, msg = 'request') {
  const find = () =>
    lines.find((line) => line.msg === msg && line.requestId === reply.headers.get('x-request-id'));
  await until(find);
  return find();
}

/** `count` copies of a selection, each under an alias of its own. */
export const aliased = (count: number, selection: string) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${selection}`).join(' ');

/** The value of one Prometheus series, such as `umpire_pool_requests{state="running"}`. */
export async function metricOf({ origin }: { origin: string }, series: string) {
  const lines = (await (await fetch(`${origin}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
}
