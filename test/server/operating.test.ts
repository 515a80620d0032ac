import { once } from 'node:events';
import { codesOf, logLineOf, metricOf, send, serve, until } from '../support/server';
import { connectTo, headOf, startUpload } from '../support/upload';

const QUERY = 'query Rounds($text: String!) { rpsTournamentFromText(text: $text) { roundCount } }';

test("a reply and its log line share an id: the proxy's if that is plain, else a new one", async () => {
  const server = await serve();
  const kept = await server.ask('{ __typename }', {}, { 'x-request-id': 'abc-123' });
  expect(await logLineOf(server, kept)).toMatchObject({
    level: 'info',
    requestId: 'abc-123',
    method: 'POST',
    route: '/graphql',
    status: 200,
  });
  const replaced = await server.ask('{ __typename }', {}, { 'x-request-id': '"} <b>' });
  expect(replaced.headers.get('x-request-id')).toMatch(/^[\da-f-]{36}$/);
});

test("neither logs nor metrics hold a client's data", async () => {
  const server = await serve({ logLevel: 'trace' });
  await server.ask(QUERY, { text: 'Secret' });
  await send(`${server.url}?${new URLSearchParams({ query: QUERY, variables: '{"text":"Secret"}' })}`, {});
  await logLineOf(server, await send(`${server.origin}/Secret`, {}));

  const metrics = await send(`${server.origin}/metrics`, {});
  expect(metrics.headers.get('content-type')).toMatch(/^text\/plain; version=0.0.4/);
  expect(metrics.text).toContain(
    'umpire_request_duration_seconds_count{route="/graphql",status="200",thread="main"} 2',
  );
  expect(metrics.text + JSON.stringify(server.lines)).not.toContain('Secret');
});

test("a log line has the operation's name, cut short, and the first error's code", async () => {
  const server = await serve();
  expect(await logLineOf(server, await server.ask(QUERY, { text: '' }))).toMatchObject({
    operationName: 'Rounds',
    code: 'BAD_USER_INPUT',
  });
  const long = await logLineOf(server, await server.ask(`query ${'N'.repeat(5000)} { __typename }`));
  expect([long.operationName.length <= 65, long.code]).toEqual([true, undefined]);
});

test('the metrics count root fields by their own names, and errors by code', async () => {
  const server = await serve({ uploadTimeoutMs: 500 });
  const field = 'olympiadAppeals(ranking: [1]) { quota }';
  await server.ask(`{ Secret: ${field} ...F } fragment F on Query { b: ${field} }`);
  await server.ask('{ Secret }');
  await send(`${server.url}?query=${'x'.repeat(20_000)}`, {});
  await (
    await startUpload(server.url, '{}')
  ).reply;
  await until(() => server.lines.filter(({ msg }) => msg === 'request').length === 4);

  expect(server.lines.slice(-2)).toMatchObject([
    { status: 431, code: 'BAD_REQUEST' },
    { status: 408, code: 'LIMIT_EXCEEDED' },
  ]);
  const { text } = await send(`${server.origin}/metrics`, {});
  expect(text.match(/^umpire_(root_fields|errors)_total.*/gm).sort()).toEqual([
    'umpire_errors_total{code="BAD_REQUEST"} 1',
    'umpire_errors_total{code="BAD_USER_INPUT"} 1',
    'umpire_errors_total{code="GRAPHQL_VALIDATION_FAILED"} 1',
    'umpire_errors_total{code="LIMIT_EXCEEDED"} 1',
    'umpire_root_fields_total{field="olympiadAppeals"} 1',
  ]);
  for (const labels of ['route="unknown",status="431"', 'route="/graphql",status="408"'])
    expect(await metricOf(server, `umpire_request_duration_seconds_count{${labels},thread="main"}`)).toBe(1);
});

test('a client that resets its connection right after sending is a 499, and no bug', async () => {
  const server = await serve({ rateLimitPerMinute: 1000 });
  const body = '{"query":"{__typename}"}';
  for (let count = 0; count < 5; count++) {
    const socket = connectTo(server.url);
    await once(socket, 'connect');
    socket.write(headOf(body) + body);
    socket.resetAndDestroy();
  }
  await until(() => server.lines.length >= 6);
  expect(server.lines.slice(1)).toMatchObject(Array(5).fill({ msg: 'request', status: 499 }));
});

test('the keep-alive time is a setting', async () => {
  const { ask } = await serve({ keepAliveTimeoutMs: 9000 });
  expect((await ask('{ __typename }')).headers.get('keep-alive')).toBe('timeout=9');
});

test('closing turns unready, refuses new requests and finishes those in flight', async () => {
  const server = await serve();
  const statusOf = async (path: string) => (await fetch(server.origin + path)).status;
  expect(await statusOf('/readyz')).toBe(200);
  const upload = await startUpload(server.url, '{"query":"{__typename}"}');

  const closed = server.close();
  await until(async () => (await server.ask('{ __typename }')).status === 503);
  expect([await statusOf('/readyz'), await statusOf('/healthz')]).toEqual([503, 200]);
  expect(codesOf(await server.ask('{ __typename }'))).toEqual(['OVERLOADED']);
  expect(await upload.finish()).toEqual({ status: 200, data: { __typename: 'Query' } });
  await closed;
  await expect(fetch(server.url)).rejects.toThrow();
});
