import { Budget } from '../dist/server/execute/limits/budget.js';
import { CHOICES, ORDINARY, requestOf } from './cost-cases.js';
import { randomSource } from './inputs.js';
import { startPipeline } from './pipeline.js';

/** A lower limit than the server's keeps each try short. */
const MAX_WORK = 1_000_000;
/** Quicker requests are mostly noise, so each counts as charged at least this much. */
const LEAST_WORK = 15_000;
const FINALISTS = 15;

const worstFirst = (a, b) => b.perUnit - a.perUnit;

/** Returns a function that answers a request as a first reading, and gives its CPU time and the units charged. */
export async function startMeasuring(maxWork = MAX_WORK) {
  const answer = await startPipeline({ maxWork }, { mayRefuse: true });
  const { spend } = Budget.prototype;
  return async (body) => {
    let charged = 0;
    Budget.prototype.spend = function (...amounts) {
      spend.apply(this, amounts);
      charged = this.work;
    };
    const start = process.cpuUsage();
    const reply = await answer(body);
    const { user, system } = process.cpuUsage(start);
    Budget.prototype.spend = spend;
    const units = Math.min(charged, maxWork);
    const isRefused = reply.includes('"LIMIT_EXCEEDED"');
    return {
      ms: (user + system) / 1000,
      units,
      isRefused,
      perUnit: (user + system) / Math.max(units, LEAST_WORK),
    };
  };
}

/**
 * Looks for the requests with the most CPU time for each unit charged, by changing the worst ones so far a little.
 * It goes on for some seconds of CPU time, and keeps the worst for each problem and selection, so that one fault does not hide the others.
 */
export async function searchCosts(seconds, seed) {
  const measure = await startMeasuring();
  const random = randomSource(seed);
  const pick = (list) => list[random(list.length)];
  const worst = new Map();
  const ranked = () => [...worst.values()].sort(worstFirst);

  let tries = 0;
  for (const start = process.cpuUsage(); process.cpuUsage(start).user < 1e6 * seconds; tries++) {
    const parent = random(3) > 0 ? ranked()[random(1 + random(worst.size || 1))] : undefined;
    const choices = { ...parent?.choices };
    for (let left = parent ? 1 + random(3) : 18; left > 0; left--) {
      const name = pick(Object.keys(CHOICES));
      choices[name] = pick(CHOICES[name]);
      if (choices[name] === ORDINARY[name]) delete choices[name];
    }
    const { body, selection } = requestOf(choices);
    const key = `${choices.problem} ${selection}`;
    const isWorse = ({ perUnit }) => perUnit > (worst.get(key)?.perUnit ?? 0);
    // A second run tells a costly request from code that was cold.
    const cost = isWorse(await measure(body)) && (await measure(body));
    if (cost && isWorse(cost)) worst.set(key, { ...cost, choices, selection, bytes: body.length });
  }
  const finalists = [];
  // Those that were found early met colder code than the rest.
  for (const each of ranked().slice(0, FINALISTS)) {
    const runs = [];
    for (let run = 0; run < 3; run++) runs.push(await measure(requestOf(each.choices).body));
    finalists.push({ ...each, ...runs.sort(worstFirst).at(-1) });
  }
  return { tries, worst: finalists.sort(worstFirst) };
}
