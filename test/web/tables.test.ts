import fc from 'fast-check';
import { seeded } from '../support/random';
import { openBrowserTab } from './browser-tab';

const app = openBrowserTab();
beforeEach(() => app.reset());

const RESULTS = 'Name,Team,Score\nAda,A,90\nBo,B,80\nCy,A,70\nDi,B,60';
const column = (header: string) => ({ header, index: 0, count: 1 });
const open = (text: string, name?: string, more = {}) =>
  app.startTable('olympiad', text, name && { name, ...more });
const openSheet = (sheet: string) =>
  open(`Team,Score\n${sheet},1`, 'book.xlsx', {
    sheet,
    versions: { kind: 'Sheet', file: 'bytes', options: [] },
  });
const names = () => app.tablesOf('olympiad').map(app.titleOf);

describe('the table after results.csv', () => {
  test.each([
    ['a corrected copy', RESULTS.replace('80', '95'), 'corrected.csv', true],
    ['a corrected paste', RESULTS.replace('80', '95'), undefined, true],
    ['a second download with another column', RESULTS.replaceAll('\n', ',x\n'), 'results (1).csv', true],
    ['other scores under the same name', RESULTS.replaceAll('0', '.5'), 'results.csv', true],
    ['other scores under another name', RESULTS.replaceAll('0', '.5'), 'later.csv', false],
    ['other people under the same name', RESULTS.replace(/^[ABC]/gm, 'X'), 'results.csv', false],
    ['other people under the same header', 'Name,Team,Score\nEd,A,90\nFlo,B,80', 'later.csv', false],
  ])('is a newer copy, or is not: %s', (_, text, name, isCopy) => {
    open(RESULTS, 'results.csv');
    app.choose('olympiad', { diplomaPercent: '25', accept: ['SEVERAL_CONTESTS'] });
    app.revise('olympiad', { appeals: { '': ['B'] } });
    const { lineage } = app.table();
    open(text, name);
    const { choices, appeals, offer } = app.table();
    expect([app.table().lineage === lineage, choices.diplomaPercent, appeals, offer?.diplomaPercent]).toEqual(
      isCopy ? [true, '25', { '': ['B'] }, undefined] : [false, undefined, undefined, '25'],
    );
    expect(choices.accept).toBeUndefined();
  });
});

test('a copy with other figures is only offered the way that the older one was read', () => {
  open(RESULTS, 'export.csv');
  app.choose('olympiad', { columns: { score: column('Score') } });
  open(RESULTS.replaceAll('0', '.5'), 'export.csv');
  const { choices, offer } = app.table();
  expect([choices.columns, offer.columns]).toEqual([{}, { score: column('Score') }]);
});

test('a table without names is a copy only where its rows keep their order', () => {
  const rows = Array.from({ length: 60 }, (_, at) => `${'NS'[at % 2]},${at % 7}`);
  const lineages = [rows, rows.with(9, 'S,6'), rows.toReversed()].map((each) => {
    open(['Province,Score', ...each].join('\n'), 'export.csv');
    return app.table().lineage;
  });
  expect(lineages.map((lineage) => lineage === lineages[0])).toEqual([true, true, false]);
});

test('two game logs are no copies for sharing their rounds', () => {
  app.startTable('tournament', 'r,s,s\np,r,r\nr,s,s\np,r,r');
  app.choose('tournament', { names: ['Xi', 'Yu', 'Zo'] });
  app.startTable('tournament', 'p,r,r\nr,s,s\nr,s,s\nr,s,s');
  expect(app.tableOf('tournament').choices.names).toBeUndefined();
});

test.each([
  ['more rounds', 'A,B,C', 'r,s,s p,r,r s,s,p r,p,s p,p,r', true],
  ['a corrected round', 'A,B,C', 'r,s,s p,r,p s,s,p r,p,s', true],
  ['other rounds', 'A,B,C', 's,s,p r,p,s r,s,s p,r,r', false],
  ['other players', 'X,Y,Z', 'r,s,s p,r,r s,s,p r,p,s', false],
])('a log under the same name is a copy, or is not: %s', (_, header, rounds, isCopy) => {
  const openLog = (...lines: string[]) => app.startTable('tournament', lines.join('\n'), { name: 'log.csv' });
  openLog('A,B,C', 'r,s,s', 'p,r,r', 's,s,p', 'r,p,s');
  app.choose('tournament', { names: ['Xi', 'Yu', 'Zo'] });
  openLog(header, ...rounds.split(' '));
  expect(app.tableOf('tournament').choices.names).toEqual(isCopy ? ['Xi', 'Yu', 'Zo'] : undefined);
});

test('Undo passes over the question for a sheet, to the table before it', () => {
  open(RESULTS, 'results.csv');
  open('', 'book.xlsx', { question: {}, versions: { kind: 'Sheet', file: 'bytes', options: [] } });
  openSheet('First');
  expect([app.switchBack('olympiad', 'Undo'), app.table().text]).toEqual([true, RESULTS]);
});

test('another sheet takes the settings that it lacks, and is offered the other choices', () => {
  openSheet('First');
  const first = app.table();
  openSheet('Second');
  app.choose('olympiad', { diplomaPercent: '25', columns: { score: column('Score') } });
  for (const turn of [() => app.reopenTable(first), () => openSheet('Third')]) {
    const second = app.table();
    turn();
    const { choices, offer } = app.table();
    expect([choices.diplomaPercent, choices.columns, offer.columns]).toEqual([
      '25',
      {},
      second.choices.columns,
    ]);
    app.reopenTable(second);
  }
});

test("the last choices are added to a table's own", () => {
  const filter = (header: string, value: string) => ({
    column: column(header),
    keeps: true,
    values: [value],
  });
  const own = {
    columns: { score: column('Sum') },
    filters: [filter('Year', '2')],
    groupBy: [column('Grade')],
    names: ['Al', '', ''],
    ranges: { HEIGHT: { high: '215' }, POINTS: { low: '' } },
  };
  const offer = {
    columns: { score: column('Total'), name: column('Pupil') },
    filters: [filter('Year', '1'), filter('Kind', 'x')],
    groupBy: [],
    diplomaPercent: '25',
    names: ['Xi', 'Yu', 'Zo'],
    ranges: { HEIGHT: { low: '190' }, POINTS: { low: '5' } },
  };
  expect(app.withOffer(own, offer)).toMatchObject({
    columns: { score: column('Sum'), name: column('Pupil') },
    filters: [filter('Year', '2'), filter('Kind', 'x')],
    groupBy: [column('Grade')],
    diplomaPercent: '25',
    names: own.names,
    ranges: { HEIGHT: { high: '215' }, POINTS: { low: '5' } },
  });
});

describe('the recent tables', () => {
  test('keep what was typed or given choices, and the last 20 other files', () => {
    open('Typed,1');
    open(RESULTS, 'chosen.csv');
    app.choose('olympiad', { groupBy: [column('Team')] });
    for (let count = 1; count <= 23; count++) open(`File,${count}`, `${count}.csv`);
    expect(names().slice(19)).toEqual(['4.csv', 'chosen.csv', 'Typed,1']);
  });

  test('keep a file whose newer copy did not take its choices', () => {
    open(RESULTS, 'export.csv');
    app.choose('olympiad', { groupBy: [column('Team')] });
    open(RESULTS.replaceAll('0', '.5'), 'export.csv');
    for (let count = 1; count <= 21; count++) open(`File,${count}`, `${count}.csv`);
    expect(app.tablesOf('olympiad').at(-1).text).toBe(RESULTS);
  });

  test('count a workbook once, and lose no edited sheet with it', () => {
    open(RESULTS, 'first.csv');
    openSheet('Edited');
    app.replace(0, 0, 'x', 'input.type');
    for (let count = 1; count <= 21; count++) openSheet(`S${count}`);
    const sheet = app.table();
    open('');
    app.removeEntry(sheet);
    expect(names()).toEqual(['book.xlsx, sheet Edited, edited', 'first.csv']);
  });
});

describe("a sheet's text", () => {
  const sent = (text: string) => app.textToSend({ text, file: { isTabbed: true } });

  test('is sent with the cells that were read', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a,"\t '), maxLength: 4 });
    fc.assert(
      fc.property(fc.array(fc.array(cell, { minLength: 1, maxLength: 4 })), (rows) => {
        const csv = (needsQuotes: RegExp) =>
          rows
            .map((row) =>
              row
                .map((text) => (needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text))
                .join(','),
            )
            .join('\n');
        expect(sent(app.withTabs(csv(/[,"]/)))).toBe(csv(/[,"\t]/));
      }),
      seeded(2500),
    );
  });

  test('keeps a row hidden when something is typed before its mark', () => {
    const text = 'A\t1\n Mc⊘Bo\t2\nC\t⊘';
    const sentIf = (skipsHiddenRows: boolean) =>
      app.textToSend({ text, file: { isTabbed: true }, skipsHiddenRows });
    expect([sentIf(true), sentIf(false)]).toEqual(['A,1\n\nC,⊘', 'A,1\n McBo,2\nC,⊘']);
    expect(app.hiddenRowsIn(text)).toEqual([{ line: 2, text: ' McBo\t2' }]);
  });

  test('takes a decimal comma in a cell, and a new row with commas', () => {
    expect(sent('Ada\t15,5\t6\'8"\nBo,1,2')).toBe('Ada,"15,5",6\'8"\nBo,1,2');
  });
});

test.each([
  ['left out', 'A,1\n\nC,3', true, 'A,1\n⊘B,2\nC,3', 'A,1\n\nC,3'],
  ['counted', 'A,1\nB,2\nC,3', false, 'A,1\n⊘B,2\nC,3', 'A,1\nB,2\nC,3'],
  ['left out and then moved', 'Z,0\nA,1\n\nC,3', true, 'Z,0\nA,1\n\nC,3', 'Z,0\nA,1\n\nC,3'],
])("version 2's hidden rows, %s, give the same table", (_, text, skipsHiddenRows, shown, sent) => {
  const file = { name: 'old.xlsx', hiddenRows: [{ line: 2, text: 'B,2' }], skipsHiddenRows };
  const [, , table] = app.upgraded(['tables', 'id', { id: 'id', text, file }]);
  expect([table.text, app.textToSend(table), 'warning' in table.file]).toEqual([
    shown,
    sent,
    !shown.includes('⊘'),
  ]);
  expect(app.upgraded(['tables', 'id', table])[2]).toEqual(table);
});
