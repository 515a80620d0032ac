import { createServer } from 'node:http';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { buildServer } from '../../src';
import { padded } from '../support/gate';
import { client, codesOf, logLineOf, metricOf, send, serve, type TestServer, until } from '../support/server';
import { startUpload } from '../support/upload';

const MB = 1_000_000;
const GZIP = { 'content-encoding': 'gzip' };
let server: TestServer;
beforeAll(async () => {
  server = await serve({ workerThreads: 1, maxBodyBytes: 4 * MB, maxBufferedBytes: 8 * MB });
});
afterEach(() => until(async () => (await metricOf(server, 'umpire_buffered_bytes')) === 0));

test.each(['gzip', 'GZip', 'x-gzip'])('a body in %s gets the reply of the plain one', async (name) => {
  const { status, text } = await server.post(gzipSync(padded()), { 'content-encoding': name });
  expect([status, text]).toEqual([200, (await server.post(padded())).text]);
});

test('so does one of undeclared length', async () => {
  const { status } = await send(server.url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...GZIP },
    body: new Blob([padded(MB)]).stream().pipeThrough(new CompressionStream('gzip')),
    duplex: 'half',
  });
  expect(status).toBe(200);
});

test('the unpacked size chooses the thread', async () => {
  const threadOf = async (body: string) =>
    (await logLineOf(server, await server.post(gzipSync(body), GZIP))).thread;
  expect([await threadOf(padded(1000)), await threadOf(padded(MB))]).toEqual(['main', 'worker']);
});

test('the unpacked size counts against MAX_BODY_BYTES, and unpacking stops there', async () => {
  expect((await server.post(gzipSync(padded(4 * MB)), GZIP)).status).toBe(200);
  // Its end is broken, which would be the error if unpacking got that far.
  const { status, errors } = await server.post(gzipSync(padded(100 * MB)).subarray(0, -8), GZIP);
  expect([status, errors[0].extensions.limit]).toEqual([413, 'MAX_BODY_BYTES']);
});

test('the unpacked size counts against MAX_BUFFERED_BYTES', async () => {
  const other = await startUpload(server.url, padded(2 * MB));
  expect((await server.post(gzipSync(padded(3 * MB)), GZIP)).errors[0].message).toContain(
    'MAX_BUFFERED_BYTES',
  );
  await other.finish();
});

const whole = gzipSync(padded());
test.each([
  ['plain', Buffer.from(padded())],
  ['cut short', whole.subarray(0, -10)],
  ['damaged', Buffer.concat([whole.subarray(0, -8), Buffer.alloc(8, 1)])],
  ['followed by other bytes', Buffer.concat([whole, Buffer.from('more')])],
  ['empty', Buffer.alloc(0)],
])('a stream that is %s gets a 400', async (_, body) => {
  const reply = await server.post(body, GZIP);
  expect([reply.status, codesOf(reply)]).toEqual([400, ['BAD_REQUEST']]);
  expect(reply.errors[0].message).toMatch(/^The body must be valid gzip/);
});

test.each(['br', 'deflate', 'gzip, gzip'])('%s gets a 415 that names gzip', async (name) => {
  const { status, headers } = await server.post(whole, { 'content-encoding': name });
  expect([status, headers.get('accept-encoding')]).toEqual([415, 'gzip']);
});

test('a GET has no body to unpack', async () => {
  expect((await send(`${server.url}?query={__typename}`, { headers: GZIP })).status).toBe(200);
});

test('a page of another origin may send the header', async () => {
  const { headers } = await send(server.url, {
    method: 'OPTIONS',
    headers: {
      origin: 'http://localhost:5173',
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-encoding,content-type',
    },
  });
  expect(headers.get('access-control-allow-headers')).toContain('content-encoding');
});

test("a body that a host's parser has unpacked is not unpacked again", async () => {
  const umpire = await buildServer({ settings: { workerThreads: 0, logLevel: 'silent' } });
  const host = createServer(async (request, response) => {
    const body = JSON.parse(gunzipSync(await buffer(request)).toString());
    umpire.handler(Object.assign(request, { body }), response);
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const { status } = await client(`http://127.0.0.1:${(host.address() as any).port}/graphql`).post(
    whole,
    GZIP,
  );
  host.close().closeAllConnections();
  await umpire.close();
  expect(status).toBe(200);
});
