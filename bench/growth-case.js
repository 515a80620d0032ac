// Answers one request several times, and prints the median time and the peak memory above the idle pipeline's.
import { readFileSync } from 'node:fs';
import { startPipeline } from './pipeline.js';
import { LONG_RUN_SECONDS, median } from './report.js';

const [warmUpFile, file] = process.argv.slice(2);
const answer = await startPipeline({
  maxPlayers: 1e6,
  maxRounds: 1e6,
  maxWork: 1e9,
  maxAnswerBytes: 2 ** 28,
});
for (let run = 0; run < 20; run++) await answer(readFileSync(warmUpFile));
globalThis.gc();
const idle = process.memoryUsage.rss();

const body = readFileSync(file);
// Twice, since the first run is interpreted and the second compiled.
for (let run = 0; run < 2; run++) {
  await answer(body);
  globalThis.gc();
}
const megabytes = (process.resourceUsage().maxRSS * 1024 - idle) / 1e6;

// No collection is forced here: one discards optimised code, which would slow the small case most.
const times = [];
for (let total = 0; total < 3000 || times.length < 3; total += times.at(-1)) {
  const start = performance.now();
  await answer(body);
  times.push(performance.now() - start);
  if (times[0] > 1000 * LONG_RUN_SECONDS) break;
}
console.log(JSON.stringify({ ms: median(times), megabytes }));
