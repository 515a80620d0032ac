import { cellsOf, workbookOf } from '../support/workbook';
import {
  alert,
  button,
  checkEachPage,
  chosen,
  expectTexts,
  heading,
  open,
  openTab,
  page,
  region,
  select,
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
const leaveOut = (within = card()) => within.getByLabel('Leave out hidden rows');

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
        Notes: { rows: cellsOf('Problem,Points / 1,7') },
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

  test('with two tables asks which', async () => {
    await give('book.xlsx', await workbookOf({ Junior: results(4), Senior: results(6) }));
    await select('Sheet', alert()).selectOption('Senior');
    await heading('6 participants ranked');
    await button('Undo').click();
    await page.getByText('has several sheets').waitFor();
  });

  test('has its hidden rows counted with a warning, or left out, also after a reload', async () => {
    await open('cases/hidden-rows.xlsx', card());
    await heading('6 participants ranked');
    await page.reload();
    await expectTexts(alert(), [expect.stringContaining('Counted 2 hidden rows, on lines 6 and 7.')]);
    await leaveOut(alert()).click();
    await heading('4 participants ranked');
    await page.reload();
    await page.getByText('Left out 2 hidden rows').waitFor();
    await expectTexts(card().locator('.file'), ['hidden-rows.xlsx']);
    await leaveOut().click();
    await heading('6 participants ranked');
    await typeAt(['Enter'], '');
    await card().getByText('open the file again').waitFor();
  });

  test('with guests among its places offers the filter', async () => {
    await give(
      'guests.xlsx',
      await workbookOf({ Results: { rows: cellsOf('Rank,Country / 1,A / Guest,B / 2,B / DSQ,A') } }),
    );
    await button('Leave out “Guest”, “DSQ”', alert()).click();
    await heading('2 participants ranked');
  });
});
