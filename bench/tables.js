import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { against, mediansOf, UMPIRE } from './command.js';
import { body, resultsTable, TABLES, yearsTable } from './inputs.js';
import { startPipeline } from './pipeline.js';
import { figure, median, printHeading, printRow, ratio } from './report.js';

/** Without this the tasks can fall into step with the garbage collector, so that one of them pays for every collection. */
function shiftCollections() {
  for (let left = Math.random() * 4000; left > 0; left--) globalThis.garbage = new Array(1000);
}

/** The median time of each task. They take turns, so that all meet the same machine. */
async function timesOf(tasks, rounds) {
  const times = tasks.map(() => []);
  for (let round = -2; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      shiftCollections();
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

async function page(answer) {
  printHeading('A page of a 100,000-row olympiad table', [
    'Table',
    'Umpire, ms',
    'JSON.parse and Papa Parse, ms',
    'Against them',
  ]);
  const bare = JSON.parse(TABLES['Olympiad table'](100_000)).variables.text;
  const selection = 'provinceCount provinces(limit: 50) { name diplomas minimumAppeals }';
  for (const [title, text] of [
    ['Nine columns, with ranks and medals', resultsTable(100_000)],
    ['Three columns', bare],
    ['Three columns, with every province in quotes', bare.replace(/Land \d+/g, '"$&"')],
  ]) {
    const [delimiter] = /[,;]/.exec(text);
    const request = Buffer.from(body('olympiadAppealsFromText', 'text', 'String!', text, selection));
    const split = () => Papa.parse(JSON.parse(request.toString()).variables.text, { delimiter });
    const [whole, floor] = await timesOf([() => answer(request), split], 31);
    printRow([title, figure(whole), figure(floor), ratio(whole, floor)]);
  }
}

async function tenTimes(answer) {
  printHeading('Ten times the rows, in nine columns', [
    'Table',
    '10,000 rows, ms',
    '100,000 rows, ms',
    'Against it',
  ]);
  for (const [title, years, field] of [
    ['One contest', 1, 'olympiadAppealsFromText(text: $text) { minimumAppeals }'],
    [
      '60 groups',
      60,
      'olympiadAppealsByGroup(text: $text, groupBy: ["Year"]) { groups { olympiad { minimumAppeals } } }',
    ],
  ]) {
    const tasks = [10_000, 100_000].map((rows) => {
      const variables = { text: resultsTable(rows, years) };
      const request = Buffer.from(
        JSON.stringify({ query: `query ($text: String!) { ${field} }`, variables }),
      );
      return () => answer(request);
    });
    const [small, large] = await timesOf(tasks, 25);
    printRow([title, figure(small), figure(large), ratio(large, small)]);
  }
}

async function secondQuestion() {
  printHeading('A second question about it', [
    'Question',
    'First reading, ms',
    'Asked second, ms',
    'Against it',
  ]);
  const { text } = JSON.parse(TABLES['Olympiad table'](100_000)).variables;
  const answer = await startPipeline({ answerCacheBytes: undefined });
  let turn = 0;
  for (const [title, options] of [
    ['The next page', 'offset: 50'],
    ['Sorted by appeals', 'orderBy: MINIMUM_APPEALS'],
    ['A search', 'search: "land 12"'],
  ]) {
    const times = [[], []];
    for (let round = 0; round < 11; round++) {
      // A table that the server has not seen.
      const own = text.replace('P0;', `Q${turn++};`);
      for (const [index, more] of ['', options].entries()) {
        const selection = `provinceCount provinces(limit: 50 ${more}) { name diplomas minimumAppeals }`;
        const request = Buffer.from(body('olympiadAppealsFromText', 'text', 'String!', own, selection));
        const start = performance.now();
        await answer(request);
        times[index].push(performance.now() - start);
      }
    }
    const [first, second] = times.map(median);
    printRow([title, figure(first), figure(second), ratio(second, first)]);
  }
}

async function groups(answer) {
  printHeading('100,000 rows in 60 groups', ['Table', 'By group, ms', 'Judged whole, ms', 'Against it']);
  for (const [title, provinces] of [
    ['400 provinces, each in every group', 400],
    ['25,000 provinces, nearly all alone in their group', 25_000],
  ]) {
    const tasks = [
      'olympiadAppealsByGroup(text: $text, groupBy: ["Year"]) { groups { values olympiad { minimumAppeals } } }',
      'olympiadAppealsFromText(text: $text, accept: [SEVERAL_CONTESTS]) { minimumAppeals }',
    ].map((field) => {
      const variables = { text: yearsTable(100_000, 60, provinces) };
      const request = Buffer.from(
        JSON.stringify({ query: `query ($text: String!) { ${field} }`, variables }),
      );
      return () => answer(request);
    });
    const [byGroup, whole] = await timesOf(tasks, 15);
    printRow([title, figure(byGroup), figure(whole), ratio(byGroup, whole)]);
  }
}

function command() {
  printHeading('umpire solve draft, for 1,000,000 players', [
    'Format',
    'Time, s',
    'Against contest',
    'Peak memory, MB',
    'Against contest',
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'umpire-bench-'));
  try {
    const file = join(folder, 'draft.csv');
    writeFileSync(file, JSON.parse(TABLES['Draft table in feet and inches'](1e6)).variables.text);
    const formats = ['contest', 'table'];
    const runs = mediansOf(
      formats.map((format) => [UMPIRE, 'solve', 'draft', file, '--format', format]),
      3,
    );
    formats.forEach((format, index) => printRow([format, ...against(runs[index], runs[0])]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function tables() {
  await page(await startPipeline());
  await tenTimes(await startPipeline());
  await secondQuestion();
  await groups(await startPipeline());
  await oddTables(await startPipeline({ maxPlayers: 1e6, maxWork: 1e9 }, { mayRefuse: true }));
  command();
}
