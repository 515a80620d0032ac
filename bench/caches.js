import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { yearsTable } from './inputs.js';
import { startPipeline } from './pipeline.js';
import { figure, printHeading, printRow } from './report.js';

async function printMemory(count) {
  await setImmediate();
  // The buffers that one collection frees are swept in the background. The next waits for that.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  printRow([count, (heapUsed + arrayBuffers) / 1e6, rss / 1e6].map(figure));
}

const COLUMNS = ['Held after collection, MB', 'Process, MB'];

/**
 * Every query is persisted and sent twice, so that it passes through every cache and is compiled.
 * They are large and all of one length, since V8 tells long programs apart by their length alone.
 */
async function queries() {
  const answer = await startPipeline();
  const fields = Array.from(
    { length: 12 },
    (_, at) => `p${at}: provinces(limit: ${at}) { number name places }`,
  );
  printHeading('Memory over distinct queries', ['Queries', ...COLUMNS]);
  for (let count = 1; count <= 2400; count++) {
    const query = `{ q${10_000 + count}: olympiadAppeals(ranking: [1, 1, 1, 1]) { ${fields.join(' ')} } }`;
    const persistedQuery = { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') };
    const request = Buffer.from(JSON.stringify({ query, extensions: { persistedQuery } }));
    await answer(request);
    await answer(request);
    if (count % 600 === 0) await printMemory(count);
  }
}

/** Every table is searched, sorted and written out, so that its answer holds all that it can. */
async function keptAnswers() {
  const answer = await startPipeline({ answerCacheBytes: undefined });
  const selection =
    'csv notices { code } participants(search: "1", limit: 1) { name } provinces(orderBy: NAME, limit: 1) { appealAgainst { name } }';
  const query = `query ($text: String!) { olympiadAppealsFromText(text: $text, accept: [SEVERAL_CONTESTS]) { ${selection} } }`;
  printHeading('Memory over distinct tables of 20,000 rows', ['Tables', ...COLUMNS]);
  for (let count = 0; count <= 60; count++) {
    if (count % 20 === 0) await printMemory(count);
    const text = yearsTable(20_000 + count, 5, 5000);
    await answer(Buffer.from(JSON.stringify({ query, variables: { text } })));
  }
}

export async function caches() {
  await queries();
  await keptAnswers();
}
