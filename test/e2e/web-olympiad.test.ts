import {
  alert,
  button,
  checkEachPage,
  download,
  drop,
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
  rows,
  take,
  typeAt,
} from './web-app';

describe('a coach', () => {
  checkEachPage();
  beforeEach(async () => {
    await openTab('Olympiad');
    await heading('32 participants ranked');
  });
  const diplomas = () => rows('Provinces').locator('th, td:nth-child(3)');

  test('picks a province, and sees its own gain first and who makes it', async () => {
    await expectTexts(rows('Provinces').filter({ hasText: /Highmoor|Isles|Eastvale/ }), [
      '2 Highmoor 4 All have diplomas',
      '3 Isles 3 Out of reach',
      '4 Eastvale 2 2',
    ]);
    await button('Eastvale').click();
    await expectTexts(region('Fewest appeals'), [
      expect.stringMatching(
        /^Eastvale Two upheld appeals win it another diploma\. Eastvale goes from 2 to 3 diplomas Entrant 11, Eastvale place 19 → 11 Appeal against 2 provinces Northland Highmoor .*give up 8 diplomas/,
      ),
    ]);
    expect(await items('Who gains').count()).toBe(4);
    await button('Isles').click();
    await page.getByText('Another diploma is out of reach').waitFor();
  });

  test('tries appeals of their own, which a new table withdraws', async () => {
    await page.getByLabel('Appeal against Riverbend').check();
    await expectTexts(region('Who loses').getByRole('heading'), ['Who loses 2 participants']);
    await page.getByLabel('Appeal against Riverbend').uncheck();
    await page.getByLabel('Appeal against Isles').check();
    await expectTexts(items('Who gains'), ['Entrant 17, Lakeside place 17 → 14']);
    await open('cases/vocabulary-sum.csv');
    await heading('4 participants ranked');
    expect(await region('Your appeals').count()).toBe(0);
  });

  test('ticks the provinces that they have grounds against, and is told the fewest that suffice', async () => {
    const verdict = () => region('Your appeals').locator('b');
    await button('Eastvale').click();
    for (const name of ['Riverbend', 'Highmoor']) await page.getByLabel(`Appeal against ${name}`).check();
    await expectTexts(verdict(), [expect.stringMatching(/^They do not suffice to win Eastvale/)]);
    await page.getByLabel('Appeal against Isles').check();
    await expectTexts(verdict(), ['2 of them suffice to win Eastvale another diploma: Highmoor and Isles.']);
  });

  test('is told where the other ticks cancel a gain, and withdraws them', async () => {
    await button('Lakeside').click();
    for (const name of ['Isles', 'Riverbend', 'Westfold'])
      await page.getByLabel(`Appeal against ${name}`).check();
    await region('Your appeals').getByText('the others that you ticked cancel that gain').waitFor();
    await button('Withdraw Westfold').click();
    await expectTexts(region('Outcome of your appeals').locator('.chips li'), ['Isles', 'Riverbend']);
    await button('Withdraw the others').click();
    await expectTexts(region('Outcome of your appeals').locator('.chips li'), ['Isles']);
    expect(await region('Your appeals').innerText()).not.toContain('cancel');
  });

  test('keeps the page and the ticks through a corrected copy and an edit, and is told who moved', async () => {
    const text = `Name,Team,Score\n${lines(40, (at) => `N${at + 1},T${at + 1},${100 - at}`)}`;
    await drop('final.csv', Buffer.from(text));
    await page.getByLabel('Appeal against T2', { exact: true }).check();
    await button('Next page').click();
    await button('T25').click();
    await drop('final.csv', Buffer.from(text.replace('N1,T1,100\n', '').replace('T40,61', 'T40,99')));
    await expectTexts(items('Who moved'), [
      'N40, T40: no award to Diploma Line 40',
      'N20, T20: Diploma to no award Line 20',
      'N1, T1: gone, was Diploma',
    ]);
    await expectTexts(names('Provinces').first(), ['T16']);
    await expectTexts(region('Outcome of your appeals').locator('.chips li'), ['T2']);
    await heading('T25');

    // The last good answer can still be paged, and a page that an edit takes away gives way to the last one.
    await page.getByLabel('Percentage who earn a diploma').fill('150');
    await page.getByText('This is the last good answer').waitFor();
    await button('Last page').click();
    await expectTexts(names('Provinces').first(), ['T31']);
    await page.getByLabel('Percentage who earn a diploma').fill('');
    await typeAt(['ControlOrMeta+End', ...Array(10).fill('Shift+ArrowUp'), 'Delete'], '');
    await expectTexts(names('Provinces').first(), ['T17']);
    await expectTexts(items('Who moved').first(), ['N16, T16: Diploma to no award Line 16']);
  });

  test('sees all who gain in a large team, and the team at its cut', async () => {
    await paste(`Name,Team,Rank\n${lines(200, (at) => `N${at + 1},${at < 60 ? 'Top' : 'Ours'},${at + 1}`)}`);
    await button('Ours').click();
    await heading('Ours goes from 40 to 70 diplomas');
    await button('Last page', region('Its own result')).click();
    await expectTexts(items('Its own result').last(), ['N130, Ours place 130 → 70']);
    await expectTexts(names('Its team'), lines(12, (at) => `N${95 + at}`).split('\n'));
  });

  test('sets the percentage, sorts, and finds participants by name', async () => {
    await page.getByLabel('Percentage who earn a diploma').fill('25');
    await expectTexts(page.getByRole('definition'), ['8', '8', '8']);
    await button('Province').click();
    await expectTexts(names('Provinces').first(), ['Eastvale']);
    await button('Participants').click();
    await page.getByRole('searchbox').fill('entrant 11');
    await expectTexts(rows('Participants'), ['19 Entrant 11 Eastvale 336 No']);
    await button('Entrant 11').click();
    await expectTexts(region('Results table').locator('.cm-activeLine'), ['Entrant 11,Eastvale,336']);
  });

  test('gets a table of places ranked by place, whatever its header', async () => {
    await open('cases/places-only.csv');
    await expectTexts(diplomas(), ['Northia', '1', 'Westia', '1', 'Southia', '0']);
    await paste('Platz,Name,Country\n1,Ada,Estia\n2,Bo,Estia\n3,Cy,Southia\n4,Di,Southia');
    await take('Take rank from column 1');
    await expectTexts(diplomas(), ['Estia', '2', 'Southia', '0']);
  });

  test('is asked about two years, picks one, and sends it on', async () => {
    await open('cases/two-years.csv');
    await take('Keep only "2031"');
    await expectTexts(diplomas(), ['Southia', '2', 'Northia', '0']);
    expect(await region('Answer').innerText()).toMatch(
      /Kept 4 of 8 rows: those where .* is "2031".*Rows that a filter drops are not in it/s,
    );
    expect((await download()).text.split('\r\n').slice(1, 3)).toEqual([
      '2031,Ed,Southia,20,1,1,yes,all have diplomas,,',
      '2031,Flo,Southia,18,2,2,yes,all have diplomas,,',
    ]);
  });

  test('leaves out guests, also among more ranks than can be ticked', async () => {
    await paste(
      `Rank,Country,Score\nGuest,Host,999\n${lines(200, (index) => `${index + 1},C${index % 9},${500 - index}`)}`,
    );
    await take('Leave out the rows with "Guest"');
    await heading('200 participants ranked');
    expect(await alert().count()).toBe(0);
  });

  test('works with 25,000 provinces, and thousands of rivals', async () => {
    // Each team of four is wholly ahead of the next, so the first 12,500 have all the diplomas.
    await paste(`Province,Rank\n${lines(100_000, (index) => `P${Math.floor(index / 4) + 1},${index + 1}`)}`);
    await expectTexts(page.getByRole('definition'), ['25,000', '50,000', '50,000']);
    await button('Last page').click();
    await expectTexts(rows('Provinces').last(), ['25000 P25000 0 24,999']);

    // Removing k teams ahead gains 4k places and costs 2k of the quota, and P20000 is 29,997 short.
    await page.getByRole('searchbox').fill('p20000');
    await button('P20000').click();
    await page.getByText('14,999 upheld appeals win it another diploma.').waitFor();
    await heading('P20000 goes from 0 to 2 diplomas');
    expect(await items('Appeal against').count()).toBe(12);
    await button('Last page', region('Who gains')).click();
    await expectTexts(items('Who gains').last(), [expect.stringMatching(/P20000 place 79,998 → 20,002$/)]);
  });
});
