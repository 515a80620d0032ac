import { cellsOf, workbookOf } from '../support/workbook';
import {
  alert,
  button,
  checkEachPage,
  chosen,
  download,
  editor,
  expectTexts,
  heading,
  open,
  openTab,
  page,
  region,
  select,
  take,
  typeAt,
} from './web-app';

const card = () => region('Results table');
const give = (name: string, buffer: Buffer) =>
  card().locator('input[type=file]').setInputFiles({ name, mimeType: 'application/zip', buffer });
const results = (count: number) => ({
  rows: [
    ['Name', 'Country', 'Score'],
    ...Array.from({ length: count }, (_, at) => [`Pupil ${at}`, `Land ${at % 400}`, count - at]),
  ],
});

describe('a workbook', () => {
  checkEachPage();
  beforeEach(async () => {
    page.setDefaultTimeout(90_000);
    await openTab('Olympiad');
    await heading('32 participants ranked');
  });

  test('of 5,000 rows is answered', async () => {
    await give('large.xlsx', await workbookOf({ Results: results(5000) }));
    await heading('5,000 participants ranked');
  });

  test('of 100,000 rows shows its progress in place of the last answer, and is answered', async () => {
    // What the answer's place says whenever the bar moves, however briefly.
    const seen = await region('Answer').evaluateHandle((answer: any) => {
      const texts = new Set();
      const note = () => answer.querySelector('progress[value]') && texts.add(answer.innerText.trim());
      new (globalThis as any).MutationObserver(note).observe(answer, {
        subtree: true,
        childList: true,
        attributes: true,
      });
      return texts;
    });
    await give('huge.xlsx', await workbookOf({ Results: results(100_000) }));
    await heading('100,000 participants ranked');
    expect(await seen.evaluate((texts) => [...texts])).toEqual(['Opening huge.xlsx…']);
  });

  test('that is still being read gives way to a later file', async () => {
    const slow = await workbookOf({ Results: results(100_000) });
    await give('slow.xlsx', slow);
    await open('cases/merged-place.xlsx', card());
    await heading('4 participants ranked');
    // The same file in another tab starts later, and so ends later.
    await openTab('Draft');
    await region('Scouting table')
      .locator('input[type=file]')
      .setInputFiles({ name: 'slow.xlsx', mimeType: 'application/zip', buffer: slow });
    await alert().waitFor();
    await openTab('Olympiad');
    await expectTexts(card().locator('.file'), ['merged-place.xlsx']);
  });

  test('past the limit on cells is refused', async () => {
    const row = `<row>${'<c><v>1</v></c>'.repeat(10_000)}</row>`;
    await give(
      'vast.xlsx',
      await workbookOf({ All: { xml: `<worksheet><sheetData>${row.repeat(1001)}</sheetData></worksheet>` } }),
    );
    await expectTexts(alert(), [
      expect.stringMatching(/^vast.xlsx cannot be read: its sheet "All" has more than 10,000,000 cells/),
    ]);
  });

  test.each([
    ['stray-cell', /XFD1048576/],
    ['formula-zero', /problems in formula-zero.xlsx.*never calculated/],
  ])('%s is refused', async (name, message) => {
    await open(`cases/${name}.xlsx`, card());
    await expectTexts(alert(), [expect.stringMatching(message)]);
  });

  test.each(['chart-sheet', 'hidden-sheet', 'merged-country'])('%s needs no choice', async (name) => {
    await open(`cases/${name}.xlsx`, card());
    await heading('4 participants ranked');
    expect(await alert().count()).toBe(0);
  });

  test('gives its only table, and still offers the other sheets', async () => {
    await give(
      'book.xlsx',
      await workbookOf({
        Notes: { rows: cellsOf('Checked by the jury / Each problem is worth 7') },
        Final: results(4),
        Old: { ...results(6), isHidden: true },
      }),
    );
    await heading('4 participants ranked');
    await page.getByText('Read sheet "Final", and passed over "Notes" and "Old" (hidden).').waitFor();
    await expectTexts(chosen(select('Sheet', card())), ['Final']);
    await select('Sheet', card()).selectOption('Old (hidden)');
    await heading('6 participants ranked');
  });

  test('with two tables asks which, and only that one is sent', async () => {
    const bodies: string[] = [];
    page.on('request', (request) => bodies.push(request.postData() ?? ''));
    await give(
      'book.xlsx',
      await workbookOf({
        Junior: { rows: cellsOf('Name,Team,Score / Private,A,2 / Bo,B,1') },
        Senior: results(6),
        Old: { rows: cellsOf('Name,Team,Score / Private,A,4 / Di,B,3'), isHidden: true },
      }),
    );
    await expectTexts(region('Answer').getByRole('button'), [
      'Read sheet "Junior": 3 rows by 3 columns, under "Name", "Team", "Score"',
      'Read sheet "Senior": 7 rows by 3 columns, under "Name", "Country", "Score"',
    ]);
    await page.reload();
    await take('Senior');
    await heading('6 participants ranked');
    await button('Undo').click();
    await alert('Questions').getByText('has several sheets').waitFor();
    expect(bodies.join()).toContain('Pupil 5');
    expect(bodies.join()).not.toContain('Private');
  });

  test('with hidden rows has no answer until they are counted or left out, and either can be taken back', async () => {
    await open('cases/hidden-rows.xlsx', card());
    await expectTexts(region('Answer'), [
      expect.stringMatching(/^A question .* 2 hidden rows, on lines 6 and 7\. .* Count them like any other$/),
    ]);
    await take('Count them');
    await heading('6 participants ranked');
    await page.reload();
    await expectTexts(alert(), [expect.stringContaining('Counted 2 hidden rows, on lines 6 and 7.')]);
    await heading('6 participants ranked');
    await button('Ask me again').click();
    await take('Leave them out');
    await heading('4 participants ranked');
    // That was no edit, although another text is sent.
    await page.waitForTimeout(1000);
    expect(await region('Who moved').count()).toBe(0);
    await page.reload();
    await page.getByText('Left out 2 hidden rows').waitFor();
    await expectTexts(card().locator('.file'), ['hidden-rows.xlsx']);
    await typeAt(['Enter'], '');
    await page.getByText('Left out 2 hidden rows, on lines 7 and 8.').waitFor();
    await card().getByLabel('Leave out hidden rows').click();
    await heading('6 participants ranked');
    await button('Undo').click();
    await expectTexts(card().locator('.file'), ['hidden-rows.xlsx']);
    for (const key of ['ControlOrMeta+End', 'Shift+Home', 'Delete']) await editor().press(key);
    await expectTexts(alert(), [expect.stringContaining('Counted 1 hidden row, on line 6.')]);
  });

  test('takes a decimal comma and a Tab in a cell, and still gives its result with commas', async () => {
    await give(
      'book.xlsx',
      await workbookOf({ Final: { rows: cellsOf('Name,Score,Team / Ada,5.5,A / Bo,9,B') } }),
    );
    await heading('2 participants ranked');
    await typeAt(
      ['ArrowDown', 'End', 'ArrowLeft', 'ArrowLeft', 'Backspace', 'Backspace', 'Backspace'],
      '15,5',
    );
    await page.keyboard.press('Tab');
    await region('Answer').and(page.locator('[aria-busy=false]')).waitFor();
    expect((await download()).text).toMatch(/^Ada,"15,5",A,1,yes/m);
  });

  test('as .xls fetches its library, and has no answer until its question is accepted', async () => {
    const scripts: string[] = [];
    page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
    await open('cases/old-format.xls', card());
    await alert('Questions').getByText('cannot see what is hidden').waitFor();
    expect(scripts).toContainEqual(expect.stringContaining('/xlsx-'));
    await take('every row and column will count');
    await heading('4 participants ranked');
    await page.reload();
    await expectTexts(alert(), [expect.stringContaining('with anything that is hidden')]);
    await button('Ask me again').click();
    await alert('Questions').getByText('cannot see what is hidden').waitFor();
  });

  test('as .ods is answered', async () => {
    await open('cases/merged-place.ods', card());
    await heading('4 participants ranked');
  });

  test.each(['xls', 'xlsx', 'ods'])('as .%s with a password is refused', async (format) => {
    await open(`cases/locked.${format}`, card());
    await expectTexts(alert(), [expect.stringContaining(`is an .${format} workbook with a password`)]);
  });

  test('loses its own totals row, with a notice', async () => {
    await open('cases/totals-row.xlsx', card());
    await heading('5 participants ranked');
    await page.getByText("Ignored the table's own totals row, on line 7.").waitFor();
  });

  test('with guests among its places offers the filter', async () => {
    await give(
      'guests.xlsx',
      await workbookOf({ Results: { rows: cellsOf('Rank,Country / 1,A / Guest,B / 2,B / DSQ,A') } }),
    );
    await take('Leave out the rows with "Guest" or "DSQ"');
    await heading('2 participants ranked');
  });
});
