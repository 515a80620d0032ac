import { requestOf } from './cost-cases.js';
import { searchCosts, startMeasuring } from './cost-search.js';
import { randomRanking } from './inputs.js';
import { figure, median, printHeading, printRow, ratio } from './report.js';

const WIDE = { extraColumns: 16_000, rows: 400 };
const TIED = { scores: 1, teams: 1, selection: 'participants { place }' };
const GROUPED = { problem: 'olympiad by group', groups: 10_000 };
const inGroups = (selection) => `groups { olympiad { ${selection} } }`;
const ODD = {
  '16,000 empty columns, 300 aliases of `cell`': {
    ...WIDE,
    fieldAliases: 300,
    selection: 'participants(limit: 1) { cell(column: "x#") }',
  },
  'The same, 300 aliases of the root field': { ...WIDE, rootAliases: 300 },
  'The same, 18 aliases of its notices, the most that pass': {
    ...WIDE,
    rootAliases: 18,
    selection: 'notices { code }',
  },
  'Its `csv`': { ...WIDE, selection: 'csv' },
  'Two tied names of 50,000 marks': { ...TIED, rows: 2, name: '\u0301\u0316', nameLength: 25_000 },
  '3 MB of tied names in U+FDFA': { ...TIED, name: '\ufdfa', nameLength: 95, longestText: 1.1e6 },
  '3 MB of provinces in U+FDFA, sorted': {
    team: '\ufdfa',
    teamLength: 95,
    teams: 40_000,
    longestText: 1.1e6,
    selection: 'provinces(limit: 1, orderBy: NAME) { number }',
  },
  'A two-row header with long upper cells': {
    rows: 2,
    extraColumns: 450,
    extraHeader: 'x',
    upperCell: 'a#',
    upperLength: 4000,
  },
  '10,000 groups, a name of 128,000 characters': {
    ...GROUPED,
    word: 'Я',
    wordLength: 128_000,
    selection: inGroups('province(name: $word) { number }'),
  },
  '10,000 groups, appeals against 250,000 numbers': {
    ...GROUPED,
    numbers: 250_000,
    selection: inGroups('afterAppeals(against: $numbers) { quota }'),
  },
  '10,000 groups, each `csv` with 300 columns': {
    ...GROUPED,
    extraColumns: 300,
    extraHeader: 'x#',
    selection: inGroups('csv'),
  },
};

export async function costs() {
  printHeading('Odd requests', [
    'Request',
    'Size, kB',
    'Outcome',
    'CPU, ms',
    'Against the ranking',
    'µs a unit',
  ]);
  const measure = await startMeasuring(10_000_000);
  let ranking;
  const report = async (title, body) => {
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await measure(body));
    const ms = median(runs.map((run) => run.ms));
    const { isRefused, perUnit } = runs.find((run) => run.ms === ms);
    ranking ??= ms;
    printRow([
      title,
      figure(body.length / 1000),
      isRefused ? 'Refused' : 'Answered',
      figure(ms),
      ratio(ms, ranking),
      figure(perUnit),
    ]);
  };

  await report('A ranking of 250,000 provinces', Buffer.from(randomRanking(250_000)));
  for (const [title, choices] of Object.entries(ODD)) await report(title, requestOf(choices).body);
  const [{ choices, selection }] = (await searchCosts(60, 1)).worst;
  await report('The worst of a search', requestOf(choices).body);
  console.log(`\nThat is ${JSON.stringify({ ...choices, selection })}.`);
}
