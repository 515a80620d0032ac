// node scripts/fuzz.mjs [runs] [seed]          A longer run of the fuzz tests.
// node scripts/fuzz.mjs cost [seconds] [seed]  A search for the requests with the most CPU time for each unit charged.
import { randomInt } from 'node:crypto';
import { run } from 'jest';
import { searchCosts } from '../bench/cost-search.js';

const isCost = process.argv[2] === 'cost';
const [amount = isCost ? '120' : '20000', seed = String(randomInt(1, 2 ** 31 - 1))] = process.argv.slice(
  isCost ? 3 : 2,
);
console.log(`To repeat this run: npm run fuzz -- ${isCost ? 'cost ' : ''}${amount} ${seed}`);

if (isCost) {
  const { tries, worst } = await searchCosts(Number(amount), Number(seed));
  console.log(`The worst of ${tries} requests, in microseconds of CPU for each unit:`);
  for (const { perUnit, ms, choices, selection } of worst)
    console.log(`${perUnit.toFixed(1)} (${ms.toFixed(0)} ms) ${JSON.stringify({ ...choices, selection })}`);
} else {
  Object.assign(process.env, { LONG: 'true', FUZZ_RUNS: amount, SEED: seed });
  await run(['--runInBand', 'test/fuzz.test.ts']);
}
