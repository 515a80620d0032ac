import { codesOf, logLineOf, send, serve, until } from '../support/server';
import { startUpload } from '../support/upload';

const QUERY = 'query Secret($text: String!) { rpsTournamentFromText(text: $text) { roundCount } }';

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

test("neither logs nor metrics hold a client's text", async () => {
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
