import type { Page } from 'playwright-core';
import { fixture } from '../support/files';
import { randomFrom } from '../support/random';
import { cellsOf, workbookOf } from '../support/workbook';
import { openPage } from './browser';
import {
  addFilter,
  alert,
  button,
  checkEachPage,
  DRAFT_HEADER,
  download,
  drop,
  expectTexts,
  heading,
  lines,
  open,
  openTab,
  page,
  paste,
  region,
  select,
  server,
  typeAt,
} from './web-app';

const random = randomFrom(1);
const BOARD =
  DRAFT_HEADER +
  lines(
    600,
    (at) => `P${at},${185 + random(40)},${195 + random(60)},${random(25)}.5,${random(8)},${random(9)}`,
  );

/** The answer's own parts, without the remarks on how its file was read. */
const seenOn = async (within: Page) => {
  const answer = within.getByRole('region', { name: 'Answer' });
  await answer.and(within.locator('[aria-busy=false]')).getByRole('button', { name: 'Download' }).waitFor();
  return answer.locator('header, .figures, .board, table, .standings').allInnerTexts();
};

describe('a download opens in a clean browser as its sender saw it', () => {
  checkEachPage();

  test.each([
    [
      'own ranges',
      'Draft',
      async () => {
        await paste(BOARD);
        await page.getByLabel('Points, high end').fill('14.5');
        await page.getByLabel('Height, low end').fill(`6'6"`);
      },
      'height 198.12 to 220; points 10 to 14.5',
    ],
    [
      'a picked column',
      'Draft',
      async () => {
        await paste('Player,Height,Height,Wingspan,PTS,REB,AST\nAda,190,225,251,21,1,1');
        await select('Height', alert()).selectOption('3: Height');
      },
      'height from “Height”',
    ],
    [
      'a column with no header',
      'Olympiad',
      async () => {
        await paste('Year,Team,Score,\n1,A,1,4\n1,B,2,3\n2,B,3,2\n1,C,4,1');
        await select('Score (high wins)').selectOption('4: (no header)');
        await alert().getByLabel('1', { exact: true }).click();
        await page.getByLabel('Percentage who earn a diploma').fill('70%');
      },
      '70% earn a diploma; score from “#4”; only rows where “Year” is “1”',
    ],
    [
      'a join, totals and skipped rows',
      'Draft',
      async () => {
        await paste(
          'Player,G,Height,PTS,REB,AST\nAda,30,190,660,210,30\nBo,20,190,100,20,20\nCy,10,200,10,10,10',
        );
        await button('Join a second file', alert()).click();
        await drop(
          'combine.csv',
          Buffer.from('Name;Height;Wingspan\nAda;221;83,875\nBo;180;80'),
          region('Second table'),
        );
        await select('Divide totals by games').selectOption('2: G');
        await select('Height').selectOption('2: Height');
        await page.getByRole('checkbox', { name: 'Skip incomplete rows' }).first().check();
        await heading('2 players graded, 1 row skipped');
      },
      'games from “G”; height from “Height (2)”; wingspan from “Wingspan”; incomplete rows skipped',
    ],
    [
      'groups',
      'Olympiad',
      async () => {
        await open('cases/two-years.csv');
        await button('Judge each Year').click();
      },
      'each “Year” apart',
    ],
    [
      'names and matches',
      'Tournament',
      async () => {
        await open('cases/two-matches.csv');
        await button('Judge each Match').click();
        for (const seat of [1, 2, 3]) await page.getByLabel(`Seat ${seat}`).fill(`Team ${seat}`);
      },
      'the names Team 1, Team 2, Team 3; each “Match” apart',
    ],
  ])('with %s', async (_, tab, prepare, options) => {
    await openTab(tab);
    await prepare();
    const { name, text } = await download();
    const sent = await seenOn(page);

    const { page: other, complaints } = await openPage(`${server.origin}/app`);
    await other
      .getByRole('tabpanel')
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
    await other.getByText(`is shown with the options that it records: ${options}.`).waitFor();
    expect([await seenOn(other), await other.getByRole('alert').count(), complaints]).toEqual([
      sent,
      await alert().count(),
      [],
    ]);
  });
});

describe('a result file', () => {
  checkEachPage();

  test("is shown without the recipient's ranges, and warns once a control overrides its own", async () => {
    const { text } = await download();
    await page.getByLabel('Points, high end').fill('11');
    await drop('board.csv', Buffer.from(text));
    await page.getByText(/points 10–\u206020/).waitFor();
    await page.getByLabel('Points, high end').fill('11');
    await alert().getByText("differs from the file's own result").waitFor();
    await button('Use the file’s options').click();
    await expectTexts(alert(), []);
  });

  test("keeps its recipient's ticks when it is opened again, or given its options back", async () => {
    await openTab('Olympiad');
    const result = Buffer.from((await download()).text);
    await drop('result.csv', result);
    await page.getByText('result.csv').waitFor();
    await page.getByLabel('Appeal against Isles').check();
    await page.getByLabel('Percentage who earn a diploma').fill('40');
    await drop('result.csv', result);
    await button('Use the file’s options').click();
    await page.getByText('The best 50% earn').waitFor();
    expect(await page.getByLabel('Appeal against Isles').isChecked()).toBe(true);
  });

  test('of the first form opens as it was', async () => {
    await paste(fixture('released/draft-result.csv'));
    await heading('2 players graded');
    expect(await alert().count()).toBe(0);
  });

  test('has what was typed just before the click', async () => {
    await page.getByLabel('Points, high end').fill('11');
    await typeAt(['End'], '\nLate,200,200,1,1,1');
    expect((await download()).text).toMatch(/points range 10 to 11.*\r\nLate,/);
  });

  test('is named after its sheet, filters and groups', async () => {
    await openTab('Olympiad');
    const sheet = { rows: cellsOf('Year,Pool,Team,Score / 2030,x,A,2 / 2031,x,B,1') };
    await drop('all.xlsx', await workbookOf({ 'Day 1': sheet, 'Day 2': sheet }));
    await select('Sheet', alert()).selectOption('Day 2');
    expect((await download()).name).toBe('all-Day-2-result.csv');
    await addFilter('1: Year');
    await region('Options').getByLabel('2031').check();
    await select('Column to group by').selectOption('2: Pool');
    await button('Judge each').click();
    expect((await download()).name).toBe('all-Day-2-2031-by-Pool-result.csv');
  });
});
