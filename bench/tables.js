import { body, TABLES } from './inputs.js';
import { startPipeline } from './pipeline.js';
import { figure, median, printHeading, printRow, ratio } from './report.js';

/** The median time of each task. They take turns, so that all meet the same machine. */
async function timesOf(tasks, rounds) {
  const times = tasks.map(() => []);
  for (let round = -2; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

const repeated = (count, text, separator) => Array(count).fill(text).join(separator);

async function oddTables(answer) {
  printHeading('Odd tables', ['Text', 'Size, kB', 'Time, ms', 'An ordinary table, ms', 'Against it']);
  const ordinary = JSON.parse(TABLES['Draft table in feet and inches'](170_000)).variables.text;
  for (const [title, text, rounds] of [
    ['30 rows of `a,a,a…`', repeated(30, repeated(415, 'a', ','), '\n'), 30],
    ['29 rows of 115 × U+FDFA', repeated(29, repeated(2, '\ufdfa'.repeat(115), ','), '\n'), 30],
    ['One long header row', `${repeated(17_000, '\ufdfa'.repeat(115), ',')}\n1,2`, 3],
  ]) {
    const bytes = Buffer.byteLength(text);
    const tasks = [text, ordinary.slice(0, ordinary.lastIndexOf('\r', bytes))].map((each) => {
      const request = Buffer.from(body('draftCategoryFromText', 'text', 'String!', each, 'playerCount'));
      return () => answer(request);
    });
    const [odd, plain] = await timesOf(tasks, rounds);
    printRow([title, ...[bytes / 1000, odd, plain].map(figure), ratio(odd, plain)]);
  }
}

export async function tables() {
  await oddTables(await startPipeline({ maxPlayers: 1e6, maxWork: 1e9 }, { mayRefuse: true }));
}
