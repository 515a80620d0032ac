import { createHash } from 'node:crypto';
import { startPipeline } from './pipeline.js';
import { figure, printHeading, printRow } from './report.js';

/** Every query is persisted and sent twice, so that it passes through every cache and is compiled. */
export async function caches() {
  const answer = await startPipeline();
  printHeading('Memory over distinct queries', ['Queries', 'Heap after collection, MB', 'Process, MB']);
  for (let count = 1; count <= 20_000; count++) {
    const query = `{ q${count}: olympiadAppeals(ranking: [1, 1, 1, 1]) { provinces(limit: ${count}) { number name places } } }`;
    const persistedQuery = { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') };
    const body = Buffer.from(JSON.stringify({ query, extensions: { persistedQuery } }));
    await answer(body);
    await answer(body);
    if (count % 5000 === 0 || count === 1000) {
      globalThis.gc();
      const { heapUsed, rss } = process.memoryUsage();
      printRow([count, heapUsed / 1e6, rss / 1e6].map(figure));
    }
  }
}
