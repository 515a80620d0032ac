import {
  checkEachPage,
  download,
  expectTexts,
  heading,
  items,
  lines,
  open,
  openTab,
  page,
  paste,
  take,
  typeAt,
} from './web-app';

describe('a referee', () => {
  checkEachPage();
  beforeEach(() => openTab('Tournament'));
  const standings = () => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
  const points = async () =>
    (await page.locator('polyline[data-seat="1"]').getAttribute('points')).split(' ');

  test('gets standings and running totals', async () => {
    await expectTexts(standings(), [
      '1st Foxes 11 candies 4 sole wins, 3 shared wins',
      '2nd Otters 7 candies 2 sole wins, 3 shared wins',
      '3rd Herons 6 candies 2 sole wins, 2 shared wins',
    ]);
    // The axis runs from 12 candies at the top, y = 0, to none at y = 100.
    const totals = (await points()).map((point) => Math.round(12 - 0.12 * Number(point.split(',')[1])));
    expect(totals).toEqual([0, 2, 3, 3, 3, 3, 3, 5, 5, 5, 5, 6, 6, 7, 7]);
  });

  test('is told who moved with a line, whatever was answered while it was typed', async () => {
    await paste('Ann,Bo,Cy\nr,s,s\ns,r,s');
    await heading('Standings after 2 rounds');
    await typeAt(['ControlOrMeta+End'], '\nr,s,s');
    await expectTexts(items('Who moved'), ['Bo: 1st to 2nd']);
    for (let key = 0; key < 5; key++) await page.keyboard.press('Backspace');
    await page.keyboard.type('s,r,s');
    await expectTexts(items('Who moved'), ['Ann: 1st to 2nd']);
    // Once the cursor has left, the next edit is another.
    await typeAt(['ControlOrMeta+End', 'Shift+Home'], 'r,s,s');
    await expectTexts(items('Who moved'), ['Ann: 2nd to 1st', 'Bo: 1st to 2nd']);
  });

  test('names the players where the log does not, and sends it on', async () => {
    await open('cases/names-in-title.csv');
    for (const [seat, name] of ['Ann', 'Bob', 'Cy'].entries())
      await page.getByLabel(`Seat ${seat + 1}`).fill(name);
    await expectTexts(standings().getByRole('heading'), ['Ann', 'Bob', 'Cy']);
    expect((await download()).text).toMatch(/^\ufeffAnn,Bob,Cy,Outcome/);
  });

  test('is asked about several matches, and keeps one, also in the download', async () => {
    await open('cases/two-matches.csv');
    await take('Keep only "2"');
    await heading('Standings after 1 round');
    await expectTexts(standings().first(), [expect.stringContaining('Bo 2 candies')]);
    expect((await download()).text.split('\r\n').slice(1)).toEqual([
      '2,1,scissors,rock,scissors,one winner,0,2,0,',
      '',
    ]);
  });

  test('gets a long tournament drawn through a bounded number of points', async () => {
    await paste(`Red,Green,Blue\n${lines(20_000, () => 'r,s,s')}`);
    await expectTexts(standings().first(), [expect.stringContaining('Red 40,000 candies')]);
    expect([(await points()).length, (await points()).at(-1)]).toEqual([501, '100,0']);
  });
});
