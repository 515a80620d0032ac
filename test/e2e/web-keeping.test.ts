import type { Locator } from 'playwright-core';
import { fixture } from '../support/files';
import {
  alert,
  button,
  checkEachPage,
  DRAFT_HEADER,
  download,
  drop,
  editor,
  expectTexts,
  heading,
  open,
  openTab,
  page,
  paste,
  players,
  region,
  select,
  typeAt,
} from './web-app';

const file = () => region('Scouting table').locator('.file');
const ONE = `${DRAFT_HEADER}Wing,180,180,1,1,1`;

/** Reloads once all that the page has begun to save is written: a transaction waits for those before it. */
async function reload() {
  await page.evaluate(`new Promise((resolve) => { indexedDB.open('keyval-store').onsuccess = ({ target }) => {
    target.result.transaction('keyval').objectStore('keyval').count().onsuccess = () => resolve();
  } })`);
  await page.reload();
}

describe("a file's name", () => {
  checkEachPage();

  test('labels only its own text, through edits, pastes and undos', async () => {
    await drop('first.csv', Buffer.from(ONE.replace('\n', '\r\n')));
    await expectTexts(file(), ['first.csv']);
    await typeAt(['ArrowDown'], 'Left ');
    await expectTexts(file(), ['first.csv, edited']);
    await button('Undo').click();
    await expectTexts(file(), ['first.csv']);

    await drop('second.csv', Buffer.from(ONE.replace('Wing,', 'Guard,')));
    await expectTexts(file(), ['second.csv']);
    await button('Undo').click();
    await expectTexts(file(), ['first.csv']);

    await paste(ONE.replace('Wing,', 'Centre,'));
    await expectTexts(players('Undrafted'), ['Centre']);
    expect([await file().count(), (await download()).name]).toEqual([0, 'draft-result.csv']);
  });

  test('has its sheet, which follows an undo and outlives a reload', async () => {
    const sheet = () => select('Sheet', region('Scouting table'));
    await open('scouting.xlsx');
    await sheet().selectOption('Stats');
    await expectTexts(file(), ['scouting.xlsx, sheet Stats']);
    await sheet().selectOption('Combine');
    await expectTexts(file(), ['scouting.xlsx, sheet Combine']);
    await button('Undo').click();
    await expectTexts(sheet().locator(':checked'), ['Stats']);
    await paste(ONE);
    await expectTexts(sheet(), []);
    await button('Undo').click();
    await reload();
    await expectTexts(file(), ['scouting.xlsx, sheet Stats']);
  });
});

describe('saved work', () => {
  checkEachPage();

  test('is shared by two browser tabs, and neither loses it', async () => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await heading('8 players graded', other);
    await page.bringToFront();
    await paste(ONE);
    await heading('1 player graded', other);
    expect(await other.getByRole('textbox', { name: 'Scouting table' }).innerText()).toContain('Wing,180');

    await other.getByRole('tab', { name: 'Olympiad' }).click();
    await other.getByRole('textbox', { name: 'Results table' }).fill('Province,Score\nA,2\nB,1');
    await heading('2 participants ranked', other);
    expect(await page.getByRole('tab', { selected: true }).innerText()).toBe('Draft');
    await reload();
    await heading('2 participants ranked');
    await openTab('Draft');
    await heading('1 player graded');
  });

  test('reaches a browser tab that is still loading', async () => {
    const other = await page.context().newPage();
    // Holds back what the tab has read from the database, until `release` is called.
    await other.addInitScript(`{
      const { get } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.get = function (key) {
        IDBObjectStore.prototype.get = get;
        const held = {};
        get.call(this, key).onsuccess = ({ target: { result } }) => {
          window.release = () => Object.assign(held, { result }).onsuccess();
        };
        return held;
      };
      new BroadcastChannel('umpire').onmessage = () => (window.hasMail = true);
    }`);
    await other.goto(page.url());
    await other.waitForFunction(() => 'release' in globalThis);
    await paste(ONE);
    await heading('1 player graded');
    await other.waitForFunction(() => 'hasMail' in globalThis);
    await other.evaluate('release()');
    await heading('1 player graded', other);
  });

  test('outlives a file that cannot be read and a reload', async () => {
    await open('draft-scouting.csv');
    await heading('4 players graded');
    await drop('photo.png', Buffer.from('89504e470000', 'hex'));
    await alert().getByText('photo.png').waitFor();
    await reload();
    await heading('4 players graded');
    await expectTexts(file(), ['draft-scouting.csv']);
  });

  test('is an undo away after a file that the server refuses and a reload', async () => {
    await open('draft-scouting.csv');
    await heading('4 players graded');
    await drop('page.xls', Buffer.from(fixture('cases/html-table.xls')));
    await heading('1 problem in page.xls');
    await reload();
    await button('Undo').click();
    await heading('4 players graded');
    await expectTexts(file(), ['draft-scouting.csv']);
  });

  test('is cleared only after a question', async () => {
    await paste(ONE);
    await heading('1 player graded');
    const questions: string[] = [];
    page.once('dialog', (dialog) => {
      questions.push(dialog.message());
      return dialog.dismiss();
    });
    await button('Clear saved data').click();
    await reload();
    await expectTexts(players('Undrafted'), ['Wing']);
    expect(questions).toEqual([expect.stringContaining('cannot be undone')]);
  });
});

describe('the focus', () => {
  checkEachPage();
  const expectFocus = (target: Locator) =>
    expectTexts(target.and(page.locator(':focus')), [expect.any(String)]);

  test("passes from an alert's encoding to the card's", async () => {
    await drop('old.csv', Buffer.from(`${DRAFT_HEADER}\xc0\xed\xff,200,200,1,1,1`, 'latin1'));
    await select('Encoding', alert()).press('ArrowDown');
    await expectFocus(select('Encoding', region('Scouting table')));
    await page.keyboard.press('ArrowDown');
    await expectTexts(players('Undrafted'), ['Аня']);
  });

  test('passes from a remedy to the same option, or else to the answer', async () => {
    await paste(`${ONE}\nGuard,,180,1,1,1`);
    await alert().getByLabel('Skip incomplete rows').press('Space');
    await expectFocus(region('Options').getByLabel('Skip incomplete rows'));
    await openTab('Olympiad');
    await open('cases/two-years.csv');
    await alert().getByLabel('2031').press('Space');
    await heading('4 participants ranked');
    await expectFocus(region('Answer'));
  });

  test('stays in the names form', async () => {
    await openTab('Tournament');
    for (const seat of [1, 2, 3]) await page.getByLabel(`Seat ${seat}`).fill(`Team ${seat}`);
    await page.keyboard.press('Enter');
    await heading('Team 3');
    await expectFocus(page.getByLabel('Seat 3'));
    await button('Reset').press('Enter');
    await expectFocus(button('Use these names'));
  });

  test('goes from the Join button to the second table', async () => {
    await button('Join a second file').press('Enter');
    await expectFocus(page.getByRole('textbox', { name: 'Second table' }));
    await button('Close').press('Enter');
    await expectFocus(page.locator('[tabindex="-1"]').filter({ has: editor() }));
  });

  test('moves through the columns to filter by without adding a filter for each', async () => {
    for (let presses = 0; presses < 3; presses++) await select('Column to filter by').press('ArrowDown');
    await button('Add filter').press('Enter');
    await expectTexts(page.getByRole('group', { name: /^Filter by/ }).locator('b'), ['Wingspan']);
    await expectFocus(button('Add filter'));
  });
});
