import { Admission, type Pass } from '../../src/server/load/admission';
import { checkSettings } from '../../src/server/settings';
import { startUmpire } from '../support/command';
import { GATE_EXTENSION, newGate, padded } from '../support/gate';
import { sortedRanking } from '../support/random';
import { client, codesOf, metricOf, send, serve, type TestServer, until } from '../support/server';
import { connectTo, headOf, startUpload } from '../support/upload';

const MB = 1_000_000;
const untilMetric = (server: { origin: string }, series: string, holds: (value: number) => boolean) =>
  until(async () => holds(await metricOf(server, series)));

describe("the workers' time", () => {
  const WAITING = 'umpire_pool_requests{state="waiting"}';
  let server: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => (server = await start({ MAX_QUEUED_REQUESTS: '1' })));

  async function start(settings: object) {
    const { url, output } = await startUmpire({
      WORKER_THREADS: '1',
      EXTENSION_MODULE: GATE_EXTENSION,
      ...settings,
    });
    return { ...client(url), output };
  }

  async function occupy(target = server) {
    const gate = newGate();
    const reply = target.post(padded(), gate.headers);
    await until(gate.starts);
    return { ...gate, reply };
  }

  test('a full queue refuses its own size before the body is read, and nothing else', async () => {
    const running = await occupy();
    const queued = server.post(padded(MB));
    await untilMetric(server, WAITING, (count) => count === 1);

    const refused = await startUpload(server.url, padded(MB));
    await until(() => refused.received().includes('MAX_QUEUED_REQUESTS'));
    expect(refused.received()).toMatch(/HTTP\/1.1 503.*retry-after: 1\r\n/s);
    expect((await refused.finish()).errors[0].extensions).toEqual({ code: 'OVERLOADED', retryAfter: 1 });

    const smaller = server.post(padded());
    await untilMetric(server, WAITING, (count) => count === 2);
    expect((await server.ask('{ __typename }')).status).toBe(200);
    running.open();
    const replies = await Promise.all([running.reply, queued, smaller]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  });

  test('a request leaves the queue when its connection closes', async () => {
    const running = await occupy();
    const leaving = new AbortController();
    const queued = server.post(padded(), { 'x-request-id': 'leaves' }, leaving.signal);
    await untilMetric(server, WAITING, (count) => count === 1);
    leaving.abort();
    await expect(queued).rejects.toThrow();
    await untilMetric(server, WAITING, (count) => count === 0);
    await until(() => server.output.stdout.includes('leaves'));
    expect(server.output.stdout).toMatch(/"leaves".*"status":499/);
    running.open();
    expect((await running.reply).status).toBe(200);
  });

  test('time that a proxy has spent counts, so a late request is never started', async () => {
    const gate = newGate();
    gate.open();
    const sentAgo = (seconds: number) =>
      server.post(padded(), {
        ...gate.headers,
        'x-request-start': `t=${(Date.now() / 1000 - seconds).toFixed(3)}`,
      });
    expect([codesOf(await sentAgo(30)), gate.starts()]).toEqual([['OVERLOADED'], 0]);
    expect([(await sentAgo(1)).status, gate.starts()]).toEqual([200, 1]);
  });

  test('a missed deadline is answered at once, and costs no worker', async () => {
    const hasty = await start({ REQUEST_TIMEOUT_MS: '1000' });
    const running = await occupy(hasty);
    expect((await running.reply).errors[0].message).toContain('REQUEST_TIMEOUT_MS');
    running.open();
    await untilMetric(hasty, 'umpire_pool_requests{state="running"}', (count) => count === 0);
    expect(await metricOf(hasty, 'umpire_worker_restarts_total')).toBe(0);
  });
});

describe('MAX_BUFFERED_BYTES', () => {
  const HELD = 'umpire_buffered_bytes';
  let server: TestServer;
  beforeAll(async () => (server = await serve({ maxBufferedBytes: 5 * MB })));
  afterEach(() => untilMetric(server, HELD, (bytes) => bytes === 0));

  test('refuses a body that does not fit before reading it, and leaves room for smaller ones', async () => {
    const first = await startUpload(server.url, padded(2 * MB));
    const second = await startUpload(server.url, padded(2 * MB));
    await until(() => second.received().includes('MAX_BUFFERED_BYTES'));
    expect(await metricOf(server, HELD)).toBe(2 * MB);
    expect((await server.post(padded(MB / 2))).status).toBe(200);

    const refusal = await second.finish();
    expect([refusal.status, codesOf(refusal)]).toEqual([503, ['OVERLOADED']]);
    expect((await first.finish()).status).toBe(200);
  });

  test('takes any body that comes alone', async () => {
    expect((await server.post(padded(6 * MB))).status).toBe(200);
  });

  test('counts a body of undeclared length as it arrives', async () => {
    const chunked = () =>
      send(server.url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: new Blob([padded(2 * MB)]).stream(),
        duplex: 'half',
      });
    expect((await chunked()).status).toBe(200);
    const other = await startUpload(server.url, padded(2 * MB));
    expect((await chunked()).errors[0].message).toContain('MAX_BUFFERED_BYTES');
    other.socket.destroy();
  });

  test('refuses a large reply whose room went to another while it was made, but no small one', () => {
    const admission = new Admission(checkSettings({ maxBufferedBytes: MB }));
    const [first, second, third] = [1, 2, 3].map(() => admission.enter({}, () => {}) as Pass);
    const replyOf = (bytes: number) => ({ status: 200, headers: {}, body: Buffer.alloc(bytes) });
    first.holdReply(replyOf(2 * MB));
    expect(() => second.holdReply(replyOf(MB))).toThrow('MAX_BUFFERED_BYTES');
    third.holdReply(replyOf(100));
    expect(admission.bytes.held).toBe(2 * MB + 100);
  });

  test('counts a reply until it has been read', async () => {
    const request = JSON.stringify({
      query: `query ($r: [Int!]!) { olympiadAppeals(ranking: $r) { provinces { ${'x'.repeat(20_000)}: number } } }`,
      variables: { r: sortedRanking(1000) },
    });
    const deaf = connectTo(server.url).pause();
    deaf.write(headOf(request) + request);
    await untilMetric(server, HELD, (bytes) => bytes > 20 * MB);

    for (const large of [padded(), request])
      expect((await server.post(large)).errors[0].message).toContain('MAX_BUFFERED_BYTES');
    expect((await server.ask('{ __typename }')).status).toBe(200);

    deaf.resume();
    await untilMetric(server, HELD, (bytes) => bytes === 0);
    expect((await server.post(padded())).status).toBe(200);
    deaf.destroy();
  });
});
