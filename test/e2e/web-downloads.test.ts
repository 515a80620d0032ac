import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startUmpire, umpire } from '../support/command';
import { scratchFolder } from '../support/files';
import { cellsOf, workbookOf } from '../support/workbook';
import {
  addFilter,
  alert,
  button,
  checkEachPage,
  complaints,
  download,
  drop,
  expectTexts,
  heading,
  lines,
  openTab,
  page,
  paste,
  printList,
  region,
  saved,
  take,
} from './web-app';

const UNCOMPARED = 'were not compared with this answer';

async function openBytes({ name, bytes }: { name: string; bytes: Buffer }) {
  await page
    .getByRole('tabpanel')
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: bytes });
  await page.getByText(name, { exact: true }).waitFor();
}

describe('a workbook', () => {
  checkEachPage();

  test.each(['Draft', 'Tournament', 'Olympiad'])(
    'of the %s opens again with the same answer',
    async (tab) => {
      await openTab(tab);
      const { text } = await download();
      const workbook = await saved('Download');
      expect([workbook.name, workbook.bytes.toString('latin1', 0, 2)]).toEqual([
        `${tab.toLowerCase()}-result.xlsx`,
        'PK',
      ]);
      await openBytes(workbook);
      expect([(await download()).text, await alert().count()]).toEqual([text, 0]);
    },
  );

  test('has its hidden column left out of the download, with a notice', async () => {
    await openTab('Olympiad');
    const rows = cellsOf('Name,Passport,Team,Score / Ada,X123,A,2 / Bo,X456,B,1');
    await drop('list.xlsx', await workbookOf({ List: { rows, columns: ['min="2" max="2" hidden="1"'] } }));
    await page.getByText(/leaves out what the workbook hides.*Passport/).waitFor();
    await openBytes(await saved('Download'));
    await heading('2 participants ranked');
    expect(await region('Results table').innerText()).toMatch(/Name\tTeam\tScore\tPlace[^]*\nAda\tA\t2\t1\t/);
  });

  test('that cannot hold the result says so, and CSV still does', async () => {
    await openTab('Olympiad');
    await paste(`Team,Score,Essay\nA,2,${'x'.repeat(40_000)}\nB,1,y`);
    await button('Download').click();
    await expectTexts(alert(), [
      expect.stringMatching(/^The result has 40,000 characters .* Save it as CSV\.$/),
    ]);
    expect((await download()).text).toContain('x'.repeat(40_000));
  });
});

describe('a result file that is longer than the page can hold', () => {
  checkEachPage();

  test('opens without its verdicts', async () => {
    await openTab('Olympiad');
    const { text } = await download();
    const path = join(scratchFolder(), 'long.csv');
    writeFileSync(path, text.replace('Northland; Highmoor', 'x'.repeat(64_000_000)));
    await page.getByRole('tabpanel').locator('input[type=file]').setInputFiles(path);
    await page.getByText(UNCOMPARED).waitFor();
    expect([(await download()).text, await alert().count()]).toEqual([text, 0]);
  });
});

// The table passes each limit, and its result does not. Over half of the work is the price of the operation's own text.
describe.each([
  ['body', { MAX_BODY_BYTES: '78000', MAX_ANSWER_BYTES: '50000' }],
  ['work', { MAX_WORK: '88000' }],
])('a table near the limit on %s', (_, limits) => {
  checkEachPage();
  const TABLE =
    'Name,School,Score\n"Two\nlines, ""quoted""",="007",5000\nNobody,School 1,\n' +
    lines(1500, (at) => `N${at},School number ${at % 300} of the city,${at}`);
  const FLAGS = '--diploma-percent 30 --skip-incomplete-rows --format csv'.split(' ');
  let small: Awaited<ReturnType<typeof startUmpire>>;
  let result: string;

  beforeAll(async () => {
    small = await startUmpire(limits);
    result = umpire(['solve', 'olympiad', '-', ...FLAGS], { input: TABLE }).stdout;
  });
  beforeEach(async () => {
    await page.goto(`${small.origin}/app`);
    await openTab('Olympiad');
  });

  /** The browser logs each refused request. Without one, the test would not have reached the limit. */
  function expectRefusals() {
    expect(new Set(complaints.splice(0).map((text) => /status of 4(00|13)/.test(text)))).toEqual(
      new Set([true]),
    );
  }

  async function judge() {
    await paste(TABLE);
    await take('Skip the incomplete rows');
    await page.getByLabel('Percentage who earn a diploma').fill('30');
    await page.getByText('The best 30% earn').waitFor();
    expect(complaints).toEqual([]);
  }

  // A workbook is read with each row on one line, and has no need of the guard that keeps 007 a text.
  test.each([
    ['As CSV', 'Line 4', (text: string) => text],
    ['Download', 'Line 3', (text: string) => text.replace('Two\n', 'Two ').replace('="007"', '007')],
  ] as const)('is saved by %s, and opens again', async (label, skipped, asRead) => {
    await judge();
    const file = await saved(label);
    expectRefusals();

    await openBytes(file);
    await page.getByText(UNCOMPARED).waitFor();
    await heading('1,501 participants ranked, 1 row skipped');
    await region('Skipped rows').getByRole('button', { name: skipped }).waitFor();
    expect(await alert().count()).toBe(0);
    expect((await download()).text).toBe(asRead(result));
    expectRefusals();
  });

  test('is printed whole', async () => {
    await judge();
    await printList();
    const places = await page.locator('.wall tbody td:first-child').allTextContents();
    expect(places.map((place) => place.replace(',', '')).join('\n')).toBe(lines(1501, (at) => `${at + 1}`));
    expectRefusals();
  });

  test('has a result that can be filtered by its own verdicts', async () => {
    await openBytes({ name: 'sent.csv', bytes: Buffer.from(result) });
    await page.getByText(UNCOMPARED).waitFor();
    await addFilter('5: Diploma (Umpire)');
    await region('Options').getByLabel('yes').check();
    await heading('450 participants ranked');
    expect(await alert().count()).toBe(0);
    expectRefusals();
  });

  test('is refused once it passes the limit, with no advice to split it', async () => {
    await paste(`${TABLE}\n${lines(3000, (at) => `M${at},School number ${at % 300} of the city,${at}`)}`);
    await expectTexts(alert(), [expect.stringMatching(/larger than the server allows\. Delete the columns/)]);
    expect(await alert().innerText()).not.toMatch(/split/i);
    expectRefusals();
  });
});
