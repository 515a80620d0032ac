import { gzipSync } from 'node:zlib';
import { startUmpire } from '../support/command';
import { GATE_EXTENSION, newGate, padded } from '../support/gate';
import { randomRanking } from '../support/random';
import { client, codesOf, freePort, send, until } from '../support/server';
import { openPage } from './browser';
import { startNginx } from './nginx';

const SETTINGS = { WORKER_THREADS: '1', RATE_LIMIT_PER_MINUTE: '0', TRUST_PROXY: 'loopback' };
const MOST_REQUESTS = 100_000;
const query =
  'query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { provinces { number diplomas minimumAppeals } } }';
const [SMALL, LARGE] = [3, 25_000].map((provinces) =>
  JSON.stringify({ query, variables: { ranking: randomRanking(provinces) } }),
);

let replicas: Awaited<ReturnType<typeof startUmpire>>[];
let nginx: Awaited<ReturnType<typeof startNginx>>;
let proxy: ReturnType<typeof client>;
const portOf = ({ url }: { url: string }) => new URL(url).port;
const served = (index: number) =>
  replicas[index].output.stdout.split('"route":"/graphql","status":200').length - 1;

beforeAll(async () => {
  replicas = await Promise.all([startUmpire(SETTINGS), startUmpire(SETTINGS)]);
  nginx = await startNginx(replicas.map(portOf));
  proxy = client(`${nginx.origin}/graphql`);
});
afterAll(() => nginx?.stop());

/** Keeps three small clients and a large one busy during `disturb`, and returns the replies that were not right. */
async function failuresDuring(disturb: (progress: () => Promise<void>) => Promise<void>) {
  const failures: string[] = [];
  let largeReplies = 0;
  let isOver = false;
  const clients = [SMALL, SMALL, SMALL, LARGE].map(async (body) => {
    const expected = (await proxy.post(body)).text;
    for (let sent = 0; !isOver && sent < MOST_REQUESTS; sent++) {
      const text = await proxy.post(body).then((reply) => reply.text, String);
      if (text !== expected) failures.push(text.slice(0, 200));
      if (body === LARGE) largeReplies++;
    }
  });
  const progress = async () => {
    const target = largeReplies + 3;
    await until(() => largeReplies >= target);
  };
  try {
    await progress();
    await disturb(progress);
    await progress();
  } finally {
    isOver = true;
    await Promise.all(clients);
  }
  return failures;
}

test('25,000 provinces through the proxy get the answer that a replica gives', async () => {
  const reply = await proxy.post(LARGE);
  expect(reply.data.olympiadAppeals.provinces).toHaveLength(25_000);
  expect(reply.text).toBe((await client(replicas[0].url).post(LARGE)).text);
  expect(reply.headers.get('x-request-id')).toMatch(/^[\da-f]{32}$/);
});

test('nginx logs a GET without its variables, also where a replica is down', async () => {
  const halfDown = await startNginx([String(await freePort()), portOf(replicas[0])]);
  try {
    const url = `${halfDown.origin}/graphql?query={__typename}&variables={"name":"Ada"}`;
    for (const id of ['first', 'second']) await fetch(url, { headers: { 'x-request-id': id, referer: url } });
    await until(() => halfDown.logs().includes(' second GET 200 '));
    expect(halfDown.logs()).toContain('"502, 200"');
    expect(halfDown.logs()).not.toContain('Ada');
  } finally {
    await halfDown.stop();
  }
});

test("a client's request id is kept, unless it is not a plain one", async () => {
  const idOf = async (id: string) =>
    (await proxy.post(SMALL, { 'x-request-id': id })).headers.get('x-request-id');
  expect([await idOf('mine-1.a'), await idOf('not mine')]).toEqual([
    'mine-1.a',
    expect.stringMatching(/^[\da-f]{32}$/),
  ]);
});

test("a page of another origin can compress its request, and read the proxy's own errors", async () => {
  const dead = await startNginx([String(await freePort()), String(await freePort())]);
  try {
    const { page } = await openPage(`${replicas[0].origin}/healthz`);
    const post = (url: string, body: string, repeats: number, isPacked = false) =>
      page.evaluate(
        async ({ url, body, repeats, isPacked }) => {
          const plain = new Blob([body, ' '.repeat(repeats)]);
          const packed = () => new Response(plain.stream().pipeThrough(new CompressionStream('gzip'))).blob();
          const headers = {
            'content-type': 'application/json',
            'x-request-id': 'mine',
            ...(isPacked && { 'content-encoding': 'gzip' }),
          };
          const reply = await fetch(url, {
            method: 'POST',
            headers,
            body: isPacked ? await packed() : plain,
          });
          const { errors } = (await reply.json()) as any;
          return [
            reply.status,
            errors?.[0].extensions.code,
            reply.headers.get('x-request-id'),
            reply.headers.get('retry-after'),
          ];
        },
        { url, body, repeats, isPacked },
      );
    expect(await post(proxy.url, SMALL, 0, true)).toEqual([200, undefined, 'mine', null]);
    expect(await post(proxy.url, SMALL, 18_000_000)).toEqual([413, 'LIMIT_EXCEEDED', 'mine', null]);
    expect(await post(`${dead.origin}/graphql`, SMALL, 0)).toEqual([503, 'OVERLOADED', 'mine', '1']);
  } finally {
    await dead.stop();
  }
});

test('a compressed body passes the proxy', async () => {
  const reply = await proxy.post(gzipSync(LARGE), { 'content-encoding': 'gzip' });
  expect([reply.status, reply.text]).toEqual([200, (await proxy.post(LARGE)).text]);
});

test("the proxy passes on the server's own refusals, and hides the metrics", async () => {
  expect(codesOf(await proxy.post(Buffer.alloc(2 ** 24 + 1, ' ')))).toEqual(['LIMIT_EXCEEDED']);
  expect((await fetch(`${nginx.origin}/metrics`)).status).toBe(404);
});

test("the proxy's own refusals are coded errors too", async () => {
  const replies = [
    await proxy.post(padded(20_000_000)),
    await send(`${proxy.url}?query=${'x'.repeat(20_000)}`, {}),
    await proxy.post(SMALL, { cookie: 'x'.repeat(20_000) }),
    await send(`${nginx.origin}/%zz`, {}),
  ];
  expect(replies.map((reply) => [reply.status, codesOf(reply), reply.headers.get('cache-control')])).toEqual([
    [413, ['LIMIT_EXCEEDED'], 'no-store'],
    [431, ['BAD_REQUEST'], 'no-store'],
    [431, ['BAD_REQUEST'], 'no-store'],
    [400, ['BAD_REQUEST'], 'no-store'],
  ]);
});

test('a request that misses its deadline is run once, and with no replica left the error is coded', async () => {
  const settings = { ...SETTINGS, REQUEST_TIMEOUT_MS: '1000', EXTENSION_MODULE: GATE_EXTENSION };
  const hasty = await Promise.all([startUmpire(settings), startUmpire(settings)]);
  const own = await startNginx(hasty.map(portOf));
  try {
    const { post } = client(`${own.origin}/graphql`);
    const gate = newGate();
    const late = await post(padded(), gate.headers);
    expect([late.status, codesOf(late), gate.starts()]).toEqual([503, ['OVERLOADED'], 1]);

    await Promise.all(hasty.map(({ stop }) => stop('SIGKILL')));
    const { status, headers, errors } = await post(SMALL);
    expect([status, headers.get('retry-after'), errors[0].extensions]).toEqual([
      503,
      '1',
      { code: 'OVERLOADED', retryAfter: 1 },
    ]);
  } finally {
    await own.stop();
  }
});

test('no request fails during a rolling restart', async () => {
  const failures = await failuresDuring(async (progress) => {
    for (const [index, replica] of replicas.entries()) {
      expect(await replica.stop()).toBe(0);
      replicas[index] = await startUmpire({ ...SETTINGS, PORT: portOf(replica) });
      await progress();
    }
  });
  expect(failures).toEqual([]);
  expect(Math.min(served(0), served(1))).toBeGreaterThan(0);
});

test('no request fails when a replica is killed', async () => {
  const failures = await failuresDuring(async () => {
    expect(await replicas[0].stop('SIGKILL')).toBeNull();
  });
  expect(failures).toEqual([]);
});
