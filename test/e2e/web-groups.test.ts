import {
  alert,
  button,
  checkEachPage,
  download,
  expectTexts,
  heading,
  items,
  lines,
  names,
  open,
  openTab,
  page,
  paste,
  region,
  select,
  take,
  typeAt,
} from './web-app';

const cards = () => region('Answer').getByRole('article');

describe('groups', () => {
  checkEachPage();

  test('of an olympiad are one click from the question, side by side, and in one file', async () => {
    await openTab('Olympiad');
    await open('cases/two-years.csv');
    await take('Judge each');
    await expectTexts(cards(), [
      expect.stringMatching(/^Year 2030 .* Northia 2 /),
      expect.stringMatching(/^Year 2031 .* Southia 2 /),
    ]);
    const [first, second] = await Promise.all([0, 1].map((at) => cards().nth(at).boundingBox()));
    expect([first.y, await alert().count()]).toEqual([second.y, 0]);

    await typeAt(['End'], '');
    await page.keyboard.insertText('\n2030,Zed,Liechtensteinischeswunderlandgesellschaftsgymnasium,1,5');
    const name = cards().getByText('Liechtensteinischeswunderlandgesellschaftsgymnasium');
    expect((await name.boundingBox()).height).toBeLessThan(40);
    await button('Undo').click();
    await name.waitFor({ state: 'detached' });

    await button('Open Year 2031').click();
    await expectTexts(names('Provinces'), ['Southia', 'Northia']);
    await button('Northia').click();
    await expectTexts(items('Appeal against'), ['Southia']);
    await page.reload();
    await heading('Year 2031');
    expect((await download()).text.match(/^203\d/gm)).toHaveLength(8);
    await page.getByLabel('Appeal against Southia').check();
    await page.goBack();
    await button('Open Year 2030').click();
    await heading('Year 2030');
    expect(await page.getByLabel('Appeal against Southia').isChecked()).toBe(false);
    await button('Stop grouping by Year').click();
    await take('It is one contest');
    await heading('8 participants ranked');
  });

  test('of a game log are too', async () => {
    await openTab('Tournament');
    await open('cases/two-matches.csv');
    await take('Judge each');
    await expectTexts(cards(), [
      expect.stringMatching(/^Match 1 .*1st Ann 2 candies/),
      expect.stringMatching(/^Match 2 .*1st Bo 2 candies/),
    ]);
    await button('Open Match 2').click();
    await heading('Standings after 1 round');
    // Another match now comes first.
    await typeAt(['End'], '\n3,1,rock,rock,rock\n3,2,rock,rock,rock\n2,2,rock,rock,rock\n2,3,rock,rock,rock');
    await heading('Standings after 3 rounds');
    await heading('Match 2');
  });

  test('come in order under their own names, and a phone shows the one that is being played', async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    await openTab('Tournament');
    await paste('Match,Round,Ann,Bo,Cy\nMatch 10,1,r,s,s\nMatch 11,1,r,s,s\nMatch 9,1,r,s,s');
    await take('Judge each');
    await expectTexts(cards().locator('header h3'), ['Match 9', 'Match 10', 'Match 11']);
    await typeAt(['ControlOrMeta+End'], '\nMatch 10,2,s,r,s');
    await expectTexts(page.getByRole('tabpanel').locator('.gist'), [
      'Match 10, 2 rounds: Ann 2, Bo 2, Cy 0. Bo, Match 10: 2nd to 1st and 1 more',
    ]);
  });

  test('of 100,000 rows are paged, and a warning on a later page is not hidden', async () => {
    await openTab('Olympiad');
    await paste(
      `Year,Team,Score,Note\n${lines(100_000, (at) => `${1970 + (at % 60)},T${at % 97},${(at * 7) % 1009},${at === 59 ? 'Guest' : ''}`)}`,
    );
    await take('Judge each');
    await alert('Questions').getByText('Group "2029"').waitFor();
    await take('Count such rows');
    await heading('60 groups ranked');
    await button('Last page').click();
    await expectTexts(cards().first().getByRole('heading'), ['Year 2018']);
    await alert().getByText('Year 2029').waitFor();
    await select('Group to open', region('Answer')).selectOption('Year 2029 (warning)');
    await heading('1,666 participants ranked');
    await button('Ask me again').click();
    await take('Leave out the rows with "Guest"');
    await heading('1,665 participants ranked');
    await button('All groups').click();
    await heading('60 groups ranked');
    expect(await alert().count()).toBe(0);
  });
});
