import type { Locator } from 'playwright-core';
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
  lines,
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
const note = () => region('Scouting table').locator('.switch');
const ONE = `${DRAFT_HEADER}Wing,180,180,1,1,1`;

const reload = () => page.reload();
const log = () => editor().locator('.cm-line');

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
    await expectTexts(note(), ['Undo goes back to “first.csv”.']);
    await button('Undo').click();
    await expectTexts(note(), ['Went back to this table. Redo returns to “second.csv”.']);
    await button('Undo').click();
    await expectTexts(file(), ['first.csv']);

    await paste(ONE.replace('Wing,', 'Centre,'));
    await expectTexts(players('Undrafted'), ['Centre']);
    expect([await file().count(), (await download()).name]).toEqual([0, 'draft-result.csv']);
  });

  test('has its sheet, which follows an undo, outlives a reload, and keeps its edits', async () => {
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
    await typeAt([], 'x');
    await sheet().selectOption('Slips');
    await expectTexts(file(), ['scouting.xlsx, sheet Slips']);
    await reload();
    await sheet().selectOption('Stats');
    await expectTexts(file(), ['scouting.xlsx, sheet Stats, edited']);
  });
});

describe('saved work', () => {
  checkEachPage();

  test('is shared by two browser tabs, and each goes on showing its own table', async () => {
    await button('Clear').click();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByRole('textbox', { name: 'Scouting table' }).fill(ONE);
    await heading('1 player graded', other);
    await other.getByRole('button', { name: 'Sample' }).click();
    await page.getByText('Recent tables (1)').waitFor();

    await page.bringToFront();
    await editor().focus();
    await page.keyboard.type(`${ONE}\nGuard,180,180,1,1,1`);
    await other.getByRole('tab', { name: 'Olympiad' }).click();
    for (const each of [page, other]) await each.reload();
    await heading('2 players graded');
    await other.getByRole('tab', { name: 'Draft' }).click();
    await heading('8 players graded', other);
    await other.getByText('Recent tables (2)').waitFor();
  });

  test('reaches a browser tab that is still loading', async () => {
    const other = await page.context().newPage();
    // Holds back what the tab has read from the database, until `release` is called.
    await other.addInitScript(`{
      const { addEventListener } = IDBRequest.prototype;
      IDBRequest.prototype.addEventListener = function (type, listener) {
        const isHeld = type === 'success' && this.source?.name === 'state' && !window.release;
        addEventListener.call(this, type, isHeld ? () => (window.release = listener) : listener);
      };
      new BroadcastChannel('umpire 3').onmessage = () => (window.hasMail = true);
    }`);
    await other.goto(page.url());
    await other.waitForFunction(() => 'release' in globalThis);
    await typeAt(['End'], '\nWing,180,180,1,1,1');
    await heading('9 players graded');
    await other.waitForFunction(() => 'hasMail' in globalThis);
    await other.evaluate('release()');
    await heading('9 players graded', other);
  });

  test('is among the recent tables, told from its newer copy, until it is removed', async () => {
    await drop('board.csv', Buffer.from(ONE));
    await page.getByLabel('Height, high end').fill('200');
    await drop('board.csv', Buffer.from(`${ONE}\nGuard,180,180,1,1,1`));
    await heading('2 players graded');
    await expectTexts(note(), [expect.stringContaining('Kept the choices of its older copy')]);
    await drop('photo.png', Buffer.from('89504e470000', 'hex'));
    await alert().getByText('photo.png').waitFor();
    await reload();
    await page.getByText('Recent tables (2)').click();
    const entries = page.getByRole('button', { name: /^board/ });
    await expectTexts(entries, [
      expect.stringMatching(/; 3 lines; line 3 is “Guard,.*”; height standard to 200$/),
      expect.stringMatching(/; 2 lines; height standard to 200$/),
    ]);
    await entries.first().click();
    await heading('2 players graded');
    page.once('dialog', (dialog) => dialog.accept());
    await button('Remove board.csv').click();
    await expectTexts(page.getByText('Recent tables'), []);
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

describe('a live match', () => {
  checkEachPage();
  beforeEach(() => openTab('Tournament'));

  async function typeAnew(text: string) {
    await button('Clear').click();
    await editor().focus();
    await page.keyboard.type(text);
  }

  test('outlives a reload at once, and an undo then takes nothing from it', async () => {
    await typeAnew(`Ann,Bo,Cy\n${lines(13, () => 'r,s,s')}`);
    await reload();
    await button('Undo').click();
    await heading('Standings after 13 rounds');
    await editor().press('ControlOrMeta+End');
    await page.keyboard.type('\np,r,r');
    await reload();
    await heading('Standings after 14 rounds');
  });

  test('of 100,000 rounds does too', async () => {
    await paste(lines(99_999, () => 'rock,scissors,scissors'));
    await editor().press('ControlOrMeta+End');
    await page.keyboard.type('\np,r,r');
    await reload();
    await heading('Standings after 100,000 rounds');
  });

  test.each([
    ['after', false],
    ['before', true],
  ])('keeps the names that were entered %s the sample was cleared', async (_, isEarly) => {
    if (!isEarly) await button('Clear').click();
    for (const seat of [1, 2, 3]) await page.getByLabel(`Seat ${seat}`).fill(`Team ${seat}`);
    await editor().press('ControlOrMeta+a');
    await page.keyboard.type('r,s,s');
    await heading('Standings after 1 round');
    await heading('Team 3');
  });

  test('keeps its cursor through an edit in another browser tab', async () => {
    await typeAnew('Ann,Bo,Cy\nr,s,s\n');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await heading('Standings after 1 round', other);
    await other.getByRole('textbox', { name: 'Game log' }).press('End');
    await other.keyboard.type('ril');
    await heading('Cyril');
    await page.bringToFront();
    await page.keyboard.type('p,p,r');
    await expectTexts(log(), ['Ann,Bo,Cyril', 'r,s,s', 'p,p,r']);
  });
});

describe('the focus', () => {
  checkEachPage();
  const expectFocus = (target: Locator) =>
    expectTexts(target.and(page.locator(':focus')), [expect.any(String)]);

  test("passes from an alert's encoding to the card's", async () => {
    await drop('old.csv', Buffer.from(`${DRAFT_HEADER}\xc0\xed\xff,200,200,1,1,1`, 'latin1'));
    await select('Encoding', alert()).press('ArrowDown');
    await expectTexts(players('Undrafted'), ['Àíÿ']);
    await expectFocus(select('Encoding', region('Scouting table')));
    await page.keyboard.press('ArrowDown');
    await expectTexts(players('Undrafted'), ['Аня']);
  });

  test('passes from a choice that vanishes to the answer', async () => {
    const press = async (name: string) => {
      await alert().getByRole('button', { name, disabled: false }).press('Space');
    };
    await paste(`${ONE}\nGuard,,180,1,1,1`);
    await press('Skip the incomplete rows');
    await heading('1 player graded, 1 row skipped');
    await expectFocus(region('Answer'));
    await openTab('Olympiad');
    await open('cases/two-years.csv');
    for (const name of ['It is one contest', 'Ask me again', 'Keep only "2031"']) {
      await press(name);
      await expectFocus(region('Answer'));
    }
    await heading('4 participants ranked');
  });

  test('does not stay on a choice when the next question takes its place', async () => {
    await openTab('Olympiad');
    await paste('Year,Team,Score,Note\n2030,A,4,\n2030,B,3,\n2031,A,2,\n2031,B,1,\n2031,C,9,Guest');
    await alert().getByRole('button', { name: 'Judge each' }).press('Enter');
    await alert().getByText('Group "2031"').waitFor();
    await expectFocus(region('Answer'));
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
