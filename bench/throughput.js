import { draft, randomRanking } from './inputs.js';
import { load, probe } from './load.js';
import { figure, median, printHeading, printRow, ratio, spread } from './report.js';
import { withServers } from './servers.js';

const NAMES = ['Umpire', 'Mercurius', 'Apollo', 'Floor'];
const ROUNDS = { table: 21, headline: 11 };
const RUNS = 5;
const SECONDS = { warmUp: 3, round: 0.5 };

const SNAKE_CASE =
  'all_provinces: provinces { province_number: number diplomas minimum_appeals: minimumAppeals }';
const CONDITIONAL = JSON.stringify({
  query: `query ($ranking: [Int!]!, $detailed: Boolean = true, $brief: Boolean!) {
    olympiadAppeals(ranking: $ranking) { provinces { number diplomas @include(if: $detailed) ...Appeals @skip(if: $brief) } }
  } fragment Appeals on OlympiadProvince { minimumAppeals }`,
  variables: { ...JSON.parse(randomRanking(25_000)).variables, brief: false },
});

/** Each server's rate in each round. They take turns, so that all meet the same machine. */
async function ratesOf(servers, body, connections, rounds) {
  const runs = [];
  for (const { name, url } of servers) {
    const { answer, expectedBytes } = await probe(url, body);
    const measure = async (seconds) =>
      (await load(url, body, { connections, seconds, expectedBytes })).perSecond;
    await measure(SECONDS.warmUp);
    // Asked again, since a warm server answers from compiled code.
    const answers = [answer, (await probe(url, body)).answer];
    if (answers.some((each) => each !== (runs[0]?.answer ?? answer)))
      throw new Error(`${name} gives another answer.`);
    runs.push({ answer, measure, rates: [] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const run of round % 2 ? runs.toReversed() : runs) run.rates.push(await run.measure(SECONDS.round));
  }
  return runs.map((run) => run.rates);
}

/** Umpire's rate over a peer's, as the median of the rounds. The machine's own speed drifts from one round to the next. */
const lead = (rates, peer) => median(rates[0].map((rate, round) => rate / rates[peer][round]));

export async function throughput() {
  const cases = [
    ['25,000 provinces, 1 connection', randomRanking(25_000), 1],
    ['The same with `@include` and `@skip`', CONDITIONAL, 1],
    ['The same with snake_case aliases', randomRanking(25_000, SNAKE_CASE), 1],
    ['25,000 provinces, 4 connections', randomRanking(25_000), 4],
    ['32 players, 16 connections', draft(32), 16],
    ['1 player, 16 connections', draft(1), 16],
  ];
  printHeading('Requests a second', ['Request', ...NAMES, 'Against Mercurius', 'Against Apollo']);

  await withServers(NAMES, async (servers) => {
    for (const [title, body, connections] of cases) {
      const rates = await ratesOf(servers, body, connections, ROUNDS.table);
      printRow([title, ...rates.map(median).map(figure), ratio(lead(rates, 1), 1), ratio(lead(rates, 2), 1)]);
    }
  });
}

/** The first row again and again, each time with new processes, since its ratios vary most between those. */
export async function headline() {
  const runs = [];
  for (let run = 0; run < RUNS; run++)
    runs.push(
      await withServers(NAMES.slice(0, 3), (servers) =>
        ratesOf(servers, randomRanking(25_000), 1, ROUNDS.headline),
      ),
    );
  printHeading(`25,000 provinces, in ${RUNS} runs`, ['Against', 'Median', 'Least', 'Most']);
  for (const peer of [1, 2]) printRow([NAMES[peer], ...spread(runs.map((rates) => lead(rates, peer)))]);
}
