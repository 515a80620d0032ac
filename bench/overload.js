import { setTimeout as sleep } from 'node:timers/promises';
import { randomRanking } from './inputs.js';
import { load, probe, requestOf, sendOnce } from './load.js';
import { figure, median, printHeading, printRow, ratio } from './report.js';
import { withServers } from './servers.js';

const SECONDS = 20;
const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));
const withUmpire = (use, settings) => withServers(['Umpire'], ([{ url }]) => use(url), settings);
const answered = (replies) => replies.filter(({ status }) => status === 200);

async function ask(url, request) {
  const reply = await sendOnce(url, request);
  reply.socket.destroy();
  return reply;
}

async function metric(url, name) {
  const text = await (await fetch(new URL('metrics', url))).text();
  return Number(text.split(`\n${name} `)[1].split('\n')[0]);
}

async function rateOf(url, body, connections, seconds) {
  const { expectedBytes } = await probe(url, body);
  return load(url, body, { connections, seconds, expectedBytes });
}

async function threeTimesCapacity(url, large) {
  await rateOf(url, large, 4, 5);
  const before = (await rateOf(url, large, 4, 10)).perSecond;
  const request = requestOf(large);
  const start = performance.now();
  const replies = await times(Math.round(3 * before * SECONDS), async (index) => {
    await sleep((1000 * index) / (3 * before));
    return { ...(await ask(url, request)), endedAt: performance.now() };
  });
  const rate =
    (1000 * answered(replies).length) / (Math.max(...replies.map(({ endedAt }) => endedAt)) - start);
  const capacity = (before + (await rateOf(url, large, 4, 10)).perSecond) / 2;
  const refusalMs = median(replies.filter(({ status }) => status === 503).map(({ ms }) => ms));
  const restarts = await metric(url, 'umpire_worker_restarts_total');
  printRow([figure(capacity), figure(rate), ratio(rate, capacity), figure(refusalMs), restarts]);
}

async function behindLargeOnes(url, large) {
  const [medium, request] = [randomRanking(2300), requestOf(large)];
  await rateOf(url, medium, 2, 1);
  await rateOf(url, large, 2, 4);
  const alone = median((await rateOf(url, large, 1, 3)).latencies);
  const crowd = times(34, () => ask(url, request));
  while ((await metric(url, 'umpire_pool_requests{state="waiting"}')) < 24) await sleep(20);
  const waits = [];
  for (let count = 0; count < 5; count++) waits.push(...answered([await ask(url, requestOf(medium))]));
  const longest = Math.max(...waits.map(({ ms }) => ms));
  const counts = [`${waits.length} of 5`, `${answered(await crowd).length} of 34`];
  printRow([figure(alone), figure(longest), ratio(longest, alone), ...counts]);
}

/** All the clients send at once. None reads more than its reply's first bytes until the last has them. */
async function crowding(url, title, clients, body) {
  const request = requestOf(body);
  await ask(url, requestOf(randomRanking(25_000)));
  await fetch(new URL('healthz', url));
  let replies;
  const sent = times(clients, () => sendOnce(url, request)).then((all) => (replies = all));
  let [peak, slowest] = [0, 0];
  while (!replies) {
    const start = performance.now();
    await fetch(new URL('healthz', url));
    slowest = Math.max(slowest, performance.now() - start);
    peak = Math.max(peak, await metric(url, 'process_resident_memory_bytes'));
    await sleep(50);
  }
  for (const { socket } of await sent) socket.destroy();
  const refused = replies.filter(({ status }) => status === 503).length;
  printRow([title, answered(replies).length, refused, figure(peak / 1e6), figure(slowest)]);
}

export async function overload() {
  const large = randomRanking(250_000);
  printHeading('250,000 provinces at three times capacity, with a deadline of 5 s', [
    'Capacity, a second',
    'Answered, a second',
    'Against capacity',
    'Median refusal, ms',
    'Worker restarts',
  ]);
  await withUmpire((url) => threeTimesCapacity(url, large), { REQUEST_TIMEOUT_MS: '5000' });

  printHeading('A 40 kB request behind 34 of 250,000 provinces', [
    'One large alone, ms',
    'Longest of five, ms',
    'Against one large',
    'Small answered',
    'Large answered',
  ]);
  await withUmpire((url) => behindLargeOnes(url, large));

  printHeading('Memory', ['Clients', 'Answered', 'Refused', 'Peak memory, MB', 'Slowest /healthz, ms']);
  const wide = randomRanking(250_000, `provinces { ${'x'.repeat(237)}: number }`);
  await withUmpire((url) => crowding(url, '100 uploads of 16 MiB', 100, large.padEnd(2 ** 24)));
  await withUmpire((url) => crowding(url, '24 that never read a 62 MB reply', 24, wide));
}
