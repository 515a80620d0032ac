import { fixture } from '../support/files';
import {
  alert,
  button,
  checkEachPage,
  chosen,
  DRAFT_HEADER,
  drop,
  expectTexts,
  heading,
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

const asked = (words: string) =>
  expectTexts(alert('Questions').getByRole('listitem'), [expect.stringContaining(words)]);

describe('a question', () => {
  checkEachPage();
  beforeEach(() => openTab('Olympiad'));
  const TWO_YEARS = fixture('cases/two-years.csv');

  test('stands in place of the answer, also of the last good one', async () => {
    await paste(TWO_YEARS.replaceAll('2031', '2030').split('\n').slice(0, 5).join('\n'));
    await heading('4 participants ranked');
    await typeAt(['ControlOrMeta+End'], '\n2031,Ed,Southia,20,1\n2031,Flo,Southia,18,2\n');
    await expectTexts(region('Answer').getByRole('heading'), ['A question before the answer']);
    await expectTexts(region('Answer').getByRole('button'), [
      'Line 1',
      'Judge each value of column 1 ("Year") apart',
      'Keep only "2030": keeps 4 of 6 rows',
      'Keep only "2031": keeps 2 of 6 rows',
      'It is one contest',
    ]);
    await expectTexts(region('Results table').locator('.gist'), ['There is a question below.']);
  });

  test('offers to rank the rows without a province, which a control then shows', async () => {
    await paste(fixture('cases/no-country.csv'));
    await take('Rank 2 rows without a province');
    await heading('6 participants ranked');
    await page.getByRole('checkbox', { name: 'Rank rows without a province', checked: true }).click();
    await take('Skip the incomplete rows');
    await take('top half');
    await heading('4 participants ranked, 2 rows skipped');
  });

  test('leads through a table with no header, and to a minimum score', async () => {
    await paste('Ada,Northia,90\nBo,Southia,0\nCy,Northia,0\nDi,Southia,0');
    await take('Take province from column 2');
    await take('Take score from column 3');
    await take('Require a score of at least 90');
    await heading('4 participants ranked');
    await expectTexts(region('Results table').locator('.gist'), ['4 participants, 1 diploma']);
  });

  test('has choices that add up, and that the controls show and undo', async () => {
    await paste(`${TWO_YEARS}2031,Ivo,Westia,99,Guest`);
    await take('Leave out the rows with "Guest"');
    await take('Keep only "2031"');
    await heading('4 participants ranked');
    const filter = (header: string) => page.getByRole('group', { name: `Filter by ${header}` });
    await expectTexts(chosen(select('What the filter does')), ['Leave out', 'Keep only']);
    await expectTexts(filter('Year').locator('label:has(:checked)'), ['2031']);
    await button('Remove the filter', filter('Rank')).click();
    await asked('Guest');
  });

  test('that is accepted is a warning, outlives a reload, and can be taken back', async () => {
    await paste(TWO_YEARS);
    await take('It is one contest');
    await page.reload();
    await heading('8 participants ranked');
    await expectTexts(alert('Warnings').getByRole('listitem'), [expect.stringContaining('several contests')]);
    await button('Ask me again').click();
    await asked('several contests');
    expect(await button('Download').count()).toBe(0);
  });

  test('about the groups is too', async () => {
    await paste(`${TWO_YEARS},Ivo,Westia,99,1`);
    await select('Column to group by').selectOption('1: Year');
    await button('Judge each').click();
    await take('These groups are right');
    await heading('3 groups ranked');
    await button('Ask me again').click();
    await take('Leave out the rows with nothing');
    await heading('2 groups ranked');
    expect(await alert().count()).toBe(0);
  });

  test('is asked again of another table, also with the last choices', async () => {
    await paste(TWO_YEARS);
    await page.getByLabel('Percentage who earn a diploma').fill('25');
    await take('It is one contest');
    await heading('8 participants ranked');
    await drop('later.csv', Buffer.from(TWO_YEARS.replaceAll('203', '204')));
    await asked('2041');
    await button('Use the last choices').click();
    await take('Keep only "2041"');
    await page.getByText('The best 25% earn').waitFor();
    await page.getByText('Recent tables').click();
    await page.getByRole('button', { name: /^Year/ }).click();
    await heading('8 participants ranked');
  });
});

describe('a question about a second table', () => {
  checkEachPage();
  const second = () => region('Second table');

  test('gives a column of that table its role', async () => {
    await paste('Player,PTS,REB,AST\nAda,21.5,7,8');
    await button('Join a second file', alert()).click();
    await drop('sizes.csv', Buffer.from('Name,Height,Height,Wingspan\nAda,180,221,251'), second());
    await take('Take height from column 3 ("Height") of the joined table');
    await expectTexts(players('Unicorn'), ['Ada']);
    expect(await select('Height').inputValue()).toBe('joined 3');
  });

  test('drops a join that gives nothing', async () => {
    await paste(`${DRAFT_HEADER}Ada,221,251,21.5,7,8`);
    await button('Join a second file').click();
    await drop('clubs.csv', Buffer.from('Name,Club\nAda,Owls'), second());
    await take('Do without the joined table');
    await heading('1 player graded');
    expect([await second().count(), await alert().count()]).toEqual([0, 0]);
  });

  test('is asked again of another second table', async () => {
    await open('cases/namesake-stats.csv');
    await button('Join a second file', alert()).click();
    await open('cases/namesake-combine.csv', second());
    await take('They are the same people');
    await asked('would count more than once');
    await take('Count every row');
    await heading('2 players graded');
    await drop('other.csv', Buffer.from('Player,Height,Wingspan\nAda Ames,180,180'), second());
    await alert('Questions').getByText('serves several players').waitFor();
  });
});
