// The seeded tests at their full length, and the tests that are too slow for `npm test`.
import { readdirSync, readFileSync } from 'node:fs';
import { run } from 'jest';

process.env.LONG = 'true';
const files = readdirSync('test', { recursive: true })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name}`)
  .filter((file) => /\b(?:seeded|longTest)\(/.test(readFileSync(file, 'utf8')));
await run(['--runTestsByPath', ...files]);
