import {
  addFilter,
  alert,
  button,
  checkEachPage,
  chosen,
  DRAFT_HEADER,
  download,
  editor,
  expectTexts,
  heading,
  items,
  lines,
  names,
  open,
  page,
  paste,
  players,
  region,
  rows,
  select,
  take,
} from './web-app';

describe('a scout', () => {
  checkEachPage();
  const values = (name: string) => page.getByRole('article', { name }).locator('.value');

  test('sees every category on the first screen, with the reasons for each grade', async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    for (const [category, letters] of Object.entries({
      Unicorn: 'AH',
      'First round': 'BC',
      'Second round': 'DE',
      Undrafted: 'FG',
    })) {
      await expectTexts(
        players(category),
        [...letters].map((letter) => `Prospect ${letter}`),
      );
      expect((await players(category).first().boundingBox()).y).toBeLessThan(500);
    }
    const card = page.getByRole('article', { name: 'Prospect D' });
    expect(await card.innerText()).toContain('One above range, and another in the upper half');
    expect(
      await card.getByRole('img', { name: 'Above range (10 to 20)' }).locator('circle').getAttribute('cx'),
    ).toBe('87.5%');
    await expectTexts(card.locator('footer'), [
      'First round with any of Height ≥ 205 6′8.71″ Wingspan ≥ 225 7′4.59″ Rebounds ≥ 4',
    ]);
  });

  test('gets figures that agree with their bands, and feet too', async () => {
    await paste(`${DRAFT_HEADER}Wing,6-9.75,250.01,14.99967,4.33333,3`);
    await expectTexts(values('Wing'), ['207.6 6′9.75″', '250.01 8′2.43″', '14.9997', '4.33', '3']);
  });

  test('searches and sorts, in cards and in a table', async () => {
    await page.getByRole('combobox', { name: 'Order' }).selectOption('By points');
    await expectTexts(players('Unicorn'), ['Prospect H', 'Prospect A']);
    await button('Table').click();
    await button('Height').click();
    await expectTexts(
      names('Players'),
      [...'AECHBGDF'].map((letter) => `Prospect ${letter}`),
    );
    await button('Height').click();
    await page.getByRole('combobox', { name: 'Category' }).selectOption('First round (2)');
    await expectTexts(names('Players'), ['Prospect B', 'Prospect C']);
    await page.getByRole('searchbox').fill('T c');
    await expectTexts(names('Players'), ['Prospect C']);
    expect(await region('Answer').innerText()).toContain('Saves the whole result, whatever the search');
    expect((await download()).text.match(/Prospect/g)).toHaveLength(8);
  });

  test('has lifts and cards in the table, and no hidden reversal in the cards', async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await button('Table').click();
    await expectTexts(rows('Players').nth(1).locator('td').last(), [
      expect.stringMatching(/^Unicorn with any of ?Height > 220/),
    ]);
    expect(await page.locator('.scroll').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await button('Prospect D').click();
    await page.getByRole('article', { name: 'Prospect D' }).waitFor();
    await button('#').click();
    await expectTexts(names('Players').first(), ['Prospect H']);
    await button('Cards').click();
    await expectTexts(players('Unicorn'), ['Prospect A', 'Prospect H']);
  });

  test('opens the card of one namesake, and not the other', async () => {
    await paste(`${DRAFT_HEADER}Al,190,200,1,1,1\nAl,230,260,30,1,1`);
    await take('Count every row');
    await button('Table').click();
    await button('Al').last().click();
    await expectTexts(page.getByRole('article').getByRole('button', { name: 'Line' }), ['Line 3']);
  });

  test('grades against their own ranges', async () => {
    await page.getByLabel('Height, high end').fill('2,00 m');
    await expectTexts(players('Unicorn'), ['Prospect A', 'Prospect B', 'Prospect H']);
  });

  test('settles a question where it stands, and has an accepted one above the result', async () => {
    await open('cases/season-totals-few-games.csv');
    await take('They are averages');
    await heading('2 players graded');
    expect((await alert().boundingBox()).y).toBeLessThan((await button('Download').boundingBox()).y);
    await button('Ask me again').click();
    await take('Divide the totals by column 2');
    await expectTexts(players('Undrafted'), ['Ada Ames', 'Bo Birch']);
    await expectTexts(chosen(select('Divide totals by games')), ['2: G']);
    expect(await alert().count()).toBe(0);
  });

  test('can change every column, also of a table that is refused', async () => {
    await open('cases/season-totals.csv');
    await heading('5 problems in season-totals.csv');
    expect(await page.getByRole('article').count()).toBe(0);
    await expectTexts(chosen(region('Options').getByRole('group', { name: 'Columns' }).locator('select')), [
      ...['Player', 'Height', 'Wingspan', 'PTS', 'TRB', 'AST'].map((header) => `${header} (found)`),
      'Do not divide',
    ]);
    await select('Divide totals by games').selectOption('2: G');
    await expectTexts(players('Second round'), ['Bo Birch']);
  });

  test('loses a pick by typing a table with other headers, and has it back on undo', async () => {
    await open('draft-two-heights.csv');
    await take('Take height from column 3');
    await expectTexts(values('One').first(), ['205.1 6′8.75″']);
    await editor().fill('Player,Height,Reach,Wingspan,PTS,REB,AST\nTwo,190,240,200,1,1,1');
    await expectTexts(values('Two').first(), ['190 6′2.8″']);
    await expectTexts(chosen(select('Height')), ['Height (found)']);
    await button('Undo').click();
    await expectTexts(chosen(select('Height')), ['3: Height (With Shoes)']);
  });

  test('joins two files, filters the second, and sends the result on', async () => {
    await open('cases/join-stats.csv');
    await button('Join a second file', alert()).click();
    await open('cases/join-combine.csv', region('Second table'));
    await take('Skip the incomplete rows');
    await heading('3 players graded, 2 rows skipped');
    await addFilter('2: YEAR', page.getByRole('group', { name: 'Rows of the second table' }));
    await page.getByLabel('2031').check();
    await heading('4 players graded, 1 row skipped');
    await expectTexts(items('Rows of the second table that match nobody'), ['Fir, Flo Line 7']);
    expect(await download()).toEqual({
      name: 'join-stats-result.csv',
      text: expect.stringMatching(
        /^\ufeffPlayer,Season,.*Di Dale,[^\n]*skipped.*Ed Elm,2031,15,4,5,81,89,first round/s,
      ),
    });
  });

  test('can list every skipped row, and search them', async () => {
    await paste(DRAFT_HEADER + lines(600, (index) => `P${index},${index % 4 ? 200 : ''},200,1,1,1`));
    await take('Skip the incomplete rows');
    await heading('450 players graded, 150 rows skipped');
    expect(await items('Skipped rows').count()).toBe(100);
    await button('150 rows skipped').click();
    expect((await region('Skipped rows').boundingBox()).y).toBeLessThan(900);
    await button('Next page', region('Skipped rows')).click();
    await expectTexts(
      items('Skipped rows').getByRole('button'),
      lines(50, (index) => `Line ${402 + 4 * index}`).split('\n'),
    );
    await page.getByRole('searchbox').fill('p596');
    await expectTexts(items('Found among the skipped rows'), [
      'Skipped line 598: "P596" lacks height. Line 598',
    ]);
  });

  test('pages each category by itself', async () => {
    await paste(
      DRAFT_HEADER + lines(10_000, (index) => `P${index + 1},${index % 2 ? '230,260,30' : '180,180,1'},1,1`),
    );
    await heading('10,000 players graded');
    await button('Next page', region('Unicorn')).click();
    await expectTexts(players('Unicorn'), ['P12', 'P14', 'P16', 'P18', 'P20']);
    await expectTexts(players('Undrafted'), ['P1', 'P3', 'P5', 'P7', 'P9']);
    expect(await page.locator(':focus').innerText()).toBe('›');

    // The card leads to its line. The edit there keeps the page, and says who moved.
    await button('Line 13').click();
    await page.keyboard.press('Shift+End');
    await page.keyboard.insertText('P12,180,180,1,1,1');
    await expectTexts(items('Who moved'), ['P12: unicorn to undrafted Line 13']);
    await expectTexts(players('Unicorn'), ['P14', 'P16', 'P18', 'P20', 'P22']);
    await button('Sample').click();
    await expectTexts(players('Unicorn'), ['Prospect A', 'Prospect H']);
    expect(await region('Who moved').count()).toBe(0);
  });
});
