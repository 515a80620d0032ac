import { fixture } from '../support/files';
import {
  addFilter,
  alert,
  button,
  checkEachPage,
  chosen,
  download,
  drop,
  editor,
  expectTexts,
  heading,
  items,
  open,
  openTab,
  page,
  paste,
  players,
  region,
  select,
  take,
  typeAt,
} from './web-app';

describe('picks and filters', () => {
  checkEachPage();
  const height = () => page.getByRole('article').locator('data').first();

  async function pickShoes() {
    await open('draft-two-heights.csv');
    await take('Take height from column 3');
    await expectTexts(height(), ['205.1']);
  }

  test('a pick follows its header when other headers are edited or added', async () => {
    await pickShoes();
    await typeAt([], 'Club,');
    await typeAt(['ArrowDown'], 'Owls,');
    await expectTexts(chosen(select('Height')), ['4: Height (With Shoes)']);
    await expectTexts(height(), ['205.1']);
    expect(await region('Dropped choices').count()).toBe(0);
  });

  test('a filter outlives an edit of another header, and is said to be dropped with its own', async () => {
    await openTab('Olympiad');
    await open('cases/two-years.csv');
    await take('Keep only "2031"');
    await heading('4 participants ranked');
    await typeAt(['End'], 'ing');
    await select('Name').getByText('5: Ranking').waitFor({ state: 'attached' });
    await heading('4 participants ranked');

    await typeAt([], 'School ');
    await alert('Questions').getByText('several contests').waitFor();
    await expectTexts(items('Dropped choices'), [
      'Your filter is dropped: its column “Year” is not found in this table.',
    ]);
    await button('Undo').click();
    await heading('4 participants ranked');
    expect(await region('Dropped choices').count()).toBe(0);
  });

  test('a pick is dropped when the upper row of its header changes', async () => {
    await open('cases/two-row-header.csv');
    await heading('2 players graded');
    await select('Points').selectOption('7: Per Game PTS');
    await paste(fixture('cases/two-row-header.csv').replace('Per Game', 'Per 36'));
    await expectTexts(items('Dropped choices'), [expect.stringMatching(/pick for “Points”.*“Per Game PTS”/)]);
    expect(await select('Points').inputValue()).toBe('');
    await button('Dismiss').click();
    await expectTexts(items('Dropped choices'), []);
  });

  test('an undo goes back to a pick, until one is made in the next table', async () => {
    await pickShoes();
    await paste('Player,Tall,Wingspan,PTS,REB,AST\nTwo,190,200,1,1,1');
    await button('Undo').click();
    await expectTexts(height(), ['205.1']);
    await editor().press('ControlOrMeta+Shift+Z');
    await take('Take height from column 2');
    await button('Undo').click();
    await expectTexts(height(), ['190']);
  });

  test('a paste of another table ends the search', async () => {
    await page.getByRole('searchbox').fill('Prospect A');
    await expectTexts(players('Unicorn'), ['Prospect A']);
    await paste('Player,Ht,Wingspan,PTS,REB,AST\nWing,180,180,1,1,1');
    await expectTexts(players('Undrafted'), ['Wing']);
    expect(await page.getByRole('searchbox').inputValue()).toBe('');
  });
});

describe('names', () => {
  checkEachPage();
  beforeEach(() => openTab('Tournament'));
  const standings = () => page.getByRole('list', { name: 'Standings' }).getByRole('heading');

  async function name(...names: string[]) {
    for (const [seat, each] of names.entries()) await page.getByLabel(`Seat ${seat + 1}`).fill(each);
  }

  test('outlive an edit of the first round, and do not pass to another log', async () => {
    await paste('r,s,s\nr,s,s');
    await heading('Standings after 2 rounds');
    await name('Ann', 'Bob', 'Cy');
    await typeAt(['Delete'], 'r,s,s\np');
    await heading('Standings after 3 rounds');
    await expectTexts(standings(), ['Ann', 'Bob', 'Cy']);
    await paste('r,s,s\np,r,r');
    await expectTexts(standings(), ['Andrey', 'Boris', 'Vladimir']);
  });

  test('must differ', async () => {
    await name('Ann', 'Bob', 'ann ');
    await expectTexts(alert(), ['Two players have the same name.']);
  });
});

describe('own appeals', () => {
  checkEachPage();
  beforeEach(async () => {
    await openTab('Olympiad');
    await page.getByLabel('Appeal against Isles').check();
    await expectTexts(items('Who gains'), ['Entrant 17, Lakeside place 17 → 14']);
  });

  test('stay with their province through an edit that renumbers it, and through filters', async () => {
    await typeAt(['End'], '\nEntrant 33,Newland,600');
    await heading('33 participants ranked');
    await addFilter('2: Province');
    await expectTexts(items('Appeal against'), ['Isles']);
    expect(await page.getByLabel('Appeal against Isles').isChecked()).toBe(true);

    await select('What the filter does').selectOption('Leave out');
    await region('Options').getByLabel('Isles').check();
    await page.getByText('Not among these rows, so left out: Isles.').waitFor();
    await button('Remove the filter').click();
    await expectTexts(items('Appeal against'), ['Isles']);
  });

  test('stay with their province when a filter changes its spelling', async () => {
    await paste('Pool,Team,Score\nx,FRANCE,9\ny,France,8\ny,Isles,7');
    await page.getByLabel('Appeal against FRANCE').check();
    await addFilter('1: Pool');
    await region('Options').getByLabel('y', { exact: true }).check();
    await expectTexts(items('Appeal against'), ['France']);
    await page.getByLabel('Appeal against France').uncheck();
    await expectTexts(region('Your appeals'), []);
  });

  test('cannot be made in the last table while the next one loads', async () => {
    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/graphql', (route) => held.then(() => route.continue()));
    await drop('next.csv', Buffer.from('Province,Score\nIsles,2\nMoor,1'));
    await page.getByText('Reading the table…').waitFor();
    expect(await region('Answer').getByRole('checkbox').count()).toBe(0);
    release();
    await heading('2 participants ranked');
    expect(await region('Your appeals').count()).toBe(0);
  });

  test('are not in the download, which says so', async () => {
    const description = await button('Download').getAttribute('aria-describedby');
    expect(await page.locator(`[id="${description}"]`).innerText()).toMatch(
      /whatever the search or your appeals/,
    );
    await page.getByRole('searchbox').fill('Isles');
    expect((await download()).text.trim().split('\r\n')).toHaveLength(33);
  });
});

describe('another file', () => {
  checkEachPage();
  const TOTALS = 'Player,GP,PTS,REB,AST\nAda,10,210,70,80\nBo,10,10,10,10';

  test('starts clean, and has the last choices one click away', async () => {
    await paste(TOTALS);
    await button('Join a second file', alert()).click();
    await drop('sizes.csv', Buffer.from('Name,Height,Wingspan\nAda,221,251'), region('Second table'));
    await select('Divide totals by games').selectOption('2: GP');
    await region('Options').getByLabel('Skip incomplete rows').check();
    await heading('1 player graded, 1 row skipped');
    await expectTexts(select('Divide totals by games').locator('option').first(), ['Do not divide']);

    await drop('averages.csv', Buffer.from('Player,GP,Height,Wingspan,PTS,REB,AST\nCy,30,221,251,21.5,7,8'));
    await expectTexts(players('Unicorn'), ['Cy']);
    expect([await region('Second table').count(), await alert().count()]).toEqual([0, 0]);
    await button('Undo').click();
    await expectTexts(players('Unicorn'), ['Ada']);

    await drop('other.csv', Buffer.from(`${TOTALS.replace('Bo', 'Ed')}\nDi,5,5,5,5`));
    await page
      .getByText('The last table had: games from “GP”; skip incomplete rows; a second table.')
      .waitFor();
    await button('Use the last choices').click();
    await heading('1 player graded, 2 rows skipped');
  });
});

describe('a second table', () => {
  checkEachPage();
  beforeEach(async () => {
    await open('cases/join-stats.csv');
    await button('Join a second file', alert()).click();
    await open('cases/join-combine.csv', region('Second table'));
    await alert().getByText('several matches').waitFor();
  });

  test('with several matches is filtered beside the error', async () => {
    await addFilter('2: YEAR', alert());
    await alert().getByLabel('Value').fill('2031');
    await button('Add', alert()).click();
    await expectTexts(alert().getByRole('listitem'), [expect.stringContaining('no match')]);
  });

  test('that does not fit is closed beside the error', async () => {
    await button('Close the second table', alert()).click();
    await button('Join a second file', alert()).waitFor();
    expect(await region('Second table').count()).toBe(0);
  });
});
