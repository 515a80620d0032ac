import { setTimeout as sleep } from 'node:timers/promises';
import { randomRanking } from './inputs.js';
import { load, probe, requestOf, sendOnce } from './load.js';
import { figure, median, printHeading, printRow, ratio, spread } from './report.js';
import { withServers } from './servers.js';

const WORKERS = 2;
const ROUNDS = 5;
const SECONDS = { warmUp: 6, capacity: 3, overload: 6 };
const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));
const withUmpire = (use, settings) => withServers(['Umpire'], ([{ url }]) => use(url), settings);
const answered = (replies) => replies.filter(({ status }) => status === 200);

async function ask(url, request) {
  const reply = await sendOnce(url, request);
  reply.socket.destroy();
  return { ...reply, endedAt: performance.now() };
}

async function metric(url, name) {
  const text = await (await fetch(new URL('metrics', url))).text();
  return Number(text.split(`\n${name} `)[1].split('\n')[0]);
}

async function rateOf(url, body, connections, seconds) {
  const { expectedBytes } = await probe(url, body);
  return load(url, body, { connections, seconds, expectedBytes });
}

/** Answers a second, from when each worker has given its first. A short run would otherwise pay more for its start than a long one. */
function answerRate(replies) {
  const ends = answered(replies)
    .map(({ endedAt }) => endedAt)
    .toSorted((a, b) => a - b);
  return (1000 * (ends.length - WORKERS)) / (ends.at(-1) - ends[WORKERS - 1]);
}

/** The rate for clients that wait for their replies, and are just enough that a worker always has the next request. */
async function capacityOf(url, request) {
  const end = performance.now() + 1000 * SECONDS.capacity;
  const replies = [];
  await times(2 * WORKERS, async () => {
    while (performance.now() < end) replies.push(await ask(url, request));
  });
  return answerRate(replies);
}

/** The machine's own speed drifts by a third within a minute, so each round is short and has the capacity measured on both sides. */
async function threeTimesCapacity(url, large) {
  await rateOf(url, large, WORKERS, SECONDS.warmUp);
  const request = requestOf(large);
  const rounds = [];
  let before = await capacityOf(url, request);
  while (rounds.length < ROUNDS) {
    const replies = await times(Math.round(3 * before * SECONDS.overload), async (index) => {
      await sleep((1000 * index) / (3 * before));
      return ask(url, request);
    });
    const after = await capacityOf(url, request);
    rounds.push({ replies, rate: answerRate(replies), capacity: (before + after) / 2 });
    before = after;
  }
  const shares = rounds.map(({ rate, capacity }) => rate / capacity);
  const refusals = rounds.flatMap(({ replies }) => replies.filter(({ status }) => status === 503));
  printRow([
    ...['capacity', 'rate'].map((key) => figure(median(rounds.map((round) => round[key])))),
    ...spread(shares),
    figure(median(refusals.map(({ ms }) => ms))),
    await metric(url, 'umpire_worker_restarts_total'),
  ]);
}

async function behindLargeOnes(url, large) {
  const [medium, request] = [randomRanking(2300), requestOf(large)];
  await rateOf(url, medium, 2, 1);
  await rateOf(url, large, 2, 4);
  const alone = median((await rateOf(url, large, 1, 3)).latencies);
  const replies = [];
  const crowd = times(34, async () => replies.push(await ask(url, request)));
  // Until most have arrived. A slow machine refuses some, and those never wait.
  while (replies.length + (await metric(url, 'umpire_pool_requests{state="waiting"}')) < 24) await sleep(20);
  const waits = [];
  for (let count = 0; count < 5; count++) waits.push(...answered([await ask(url, requestOf(medium))]));
  const longest = Math.max(...waits.map(({ ms }) => ms));
  await crowd;
  const counts = [`${waits.length} of 5`, `${answered(replies).length} of 34`];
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
    'Least',
    'Most',
    'Median refusal, ms',
    'Worker restarts',
  ]);
  await withUmpire((url) => threeTimesCapacity(url, large), {
    REQUEST_TIMEOUT_MS: '5000',
    WORKER_THREADS: String(WORKERS),
  });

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
