// A longer run of the fuzz tests: node scripts/fuzz.mjs [runs] [seed]
import { randomInt } from 'node:crypto';
import { run } from 'jest';

const [runs = '20000', seed = String(randomInt(2 ** 31))] = process.argv.slice(2);
console.log(`To repeat this run: npm run fuzz -- ${runs} ${seed}`);
Object.assign(process.env, { LONG: 'true', FUZZ_RUNS: runs, SEED: seed });
await run(['--runInBand', 'test/fuzz.test.ts']);
