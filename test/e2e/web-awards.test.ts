import {
  alert,
  button,
  checkEachPage,
  chosen,
  download,
  drop,
  expectTexts,
  heading,
  items,
  lines,
  names,
  openTab,
  page,
  paste,
  printList,
  region,
  rows,
  select,
  take,
} from './web-app';

/** Three of the ten have an award. */
const MEDALS = `Name,Team,Score,Medal
Ada,North,90,Gold
Bo,South,80,Silver
Cy,South,70,Silver
Di,East,60,
Ed,North,50,
Flo,East,40,
Gil,West,30,
Hal,South,20,
Ida,West,10,
Jo,North,5,`;
const BY_PLACES = 'Gold: down to place 1; Silver: down to place 3.';

const tier = (number: number) => page.getByRole('group', { name: `Tier ${number}`, exact: true });
const box = (number: number, name: string) => tier(number).getByRole('textbox', { name });
const percentage = () => page.getByLabel('Percentage who earn a diploma');
const rule = (text: string) => region('Answer').getByText(text, { exact: true }).waitFor();
const typed = () =>
  region('Settings')
    .getByRole('textbox')
    .evaluateAll((boxes) => boxes.map((each: any) => each.value).join());

async function takeOwnAwards(text = MEDALS) {
  await paste(text);
  await take('down to these places');
  await rule(BY_PLACES);
}

beforeEach(async () => {
  await openTab('Olympiad');
  await heading('32 participants ranked');
});

describe("a jury's rule", () => {
  checkEachPage();

  test('is typed by keyboard, a tier at a time, and outlasts a reload', async () => {
    const keys = async (...steps: string[]) => {
      for (const step of steps) await (step === 'Tab' ? page.keyboard.press(step) : page.keyboard.type(step));
    };
    await percentage().fill('25');
    await button('Use tiers of awards').press('Enter');
    await rule('Diploma: the best 25%.');
    await box(1, 'Name').fill('Gold');
    await button('Add a tier').press('Enter');
    await keys('Silver');
    await rule('Gold: the best 25%.');
    await tier(2).getByText('It is used once').waitFor();
    expect(await alert().count()).toBe(0);

    await keys('Tab', 'Tab', '62,5%', 'Tab', '340');
    await expectTexts(rows('Awards'), ['Gold 8 8 486', 'Silver 10 18 348']);
    await page.reload();
    await rule('Gold: the best 25%; Silver: the best 62.5%, with a score of at least 340.');
    expect(await typed()).toBe('Gold,25,,Silver,62,5%,340');
  });

  test('is either the tiers or the percentage, and neither is lost', async () => {
    await percentage().fill('25');
    await button('Use tiers of awards').click();
    await select('How it is limited', tier(1)).selectOption('Down to place');
    await rule('Diploma: down to place 25.');
    await button('Use a plain percentage').click();
    await rule('The best 25% earn a diploma.');
    expect([await rows('Awards').count(), await button('Medal table').count()]).toEqual([0, 0]);
    await button('Use tiers of awards').click();
    await rule('Diploma: down to place 25.');
  });

  test('has from one to ten tiers', async () => {
    await button('Use tiers of awards').click();
    expect(await button('Remove tier 1').count()).toBe(0);
    for (let count = 1; count < 10; count++) await button('Add a tier').click();
    expect([await tier(10).count(), await button('Add a tier').count()]).toEqual([1, 0]);
    await button('Remove tier 1').click();
    await rule('The best 50% earn a diploma.');
    expect([await tier(10).count(), await button('Add a tier').count()]).toEqual([0, 1]);
  });

  test('has each fault beside its own tier, also below one that is half filled', async () => {
    await takeOwnAwards();
    await box(1, 'Name').fill('');
    for (const [place, fault] of [
      ['1,000', /must be a whole number, got "1,000"/],
      ['0', /"Silver".* 1 or more, got 0/],
    ] as const) {
      await box(2, 'Last place').fill(place);
      await expectTexts(tier(2).getByRole('alert'), [expect.stringMatching(fault)]);
      expect([await alert().count(), await box(2, 'Last place').getAttribute('aria-invalid')]).toEqual([
        1,
        'true',
      ]);
    }
  });

  test("is filled in from the table's own awards, and can then be changed", async () => {
    await takeOwnAwards();
    expect(await typed()).toBe('Gold,1,,Silver,3,');
    await box(2, 'Last place').fill('4');
    await expectTexts(rows('Awards'), ['Gold 1 1 90', 'Silver 3 4 60']);
    await button('Use a plain percentage').click();
    await alert('Questions').getByText('not the top half').waitFor();
  });

  test('comes back with a result file, and can give way to a percentage', async () => {
    await takeOwnAwards();
    await drop('sent.csv', Buffer.from((await download()).text));
    await page.getByText('options that it records: award "Gold" with count 1').waitFor();
    await rule(BY_PLACES);
    expect(await typed()).toBe('Gold,1,,Silver,3,');
    await button('Use a plain percentage').click();
    await rule('The best 50% earn a diploma.');
    await expectTexts(page.getByRole('definition'), ['4', '5', '5']);
    await button('Use the file’s options').click();
    await rule(BY_PLACES);
  });

  test('holds a score against its minimum while a place decides the order', async () => {
    await paste('Name,Team,Rank,Points\nAda,A,1,9\nBo,B,2,9\nCy,A,3,4\nDi,B,4,1');
    await select('Place (low wins)').selectOption('3: Rank');
    await select('Score (high wins)').selectOption('4: Points');
    await region('Options').getByText('The score is shown').waitFor();
    await button('Use tiers of awards').click();
    await box(1, 'Percentage').fill('75');
    await box(1, 'Minimum score').fill('5');
    await button('Participants').click();
    await expectTexts(rows('Participants'), [
      '1 Ada A 9 Diploma',
      '2 Bo B 9 Diploma',
      '3 Cy A 4 None',
      '4 Di B 1 None',
    ]);
  });

  test('offers a column of scores where its minimum has none', async () => {
    await paste('Name,Team,Rank,Zet\nAda,A,1,90\nBo,B,2,75\nCy,A,3,40\nDi,B,4,15');
    await button('Use tiers of awards').click();
    await box(1, 'Minimum score').fill('80');
    await tier(1).getByRole('button', { name: 'take score from column 4' }).click();
    await expectTexts(rows('Awards'), ['Diploma 1 1 90']);
    await expectTexts(chosen(select('Place (low wins)')), ['3: Rank']);
  });
});

describe('the awards', () => {
  checkEachPage();

  test('make a medal table, in which one gold beats two silvers', async () => {
    await takeOwnAwards();
    await button('Medal table').click();
    await expectTexts(rows('Medal table'), ['North 1 0 1', 'South 0 2 2', 'East 0 0 0', 'West 0 0 0']);
    await button('Total').click();
    await expectTexts(names('Medal table'), ['South', 'North', 'East', 'West']);
    await button('Gold').click();
    await expectTexts(names('Medal table'), ['North', 'South', 'East', 'West']);
    await button('Sample').click();
    await expectTexts(names('Provinces').first(), ['Northland']);
  });

  test('are named in the outcome of appeals, which cannot help below the minimum score', async () => {
    await takeOwnAwards();
    await box(2, 'Minimum score').fill('45');
    await expectTexts(rows('Provinces').last(), ['4 West 0 Score too low']);
    await button('West').click();
    await page.getByText('Gil is next in line, but is below the minimum score').waitFor();
    await page.getByLabel('Appeal against South').check();
    await expectTexts(items('Who gains'), [
      'Di, East place 4 → 2, gains Silver',
      'Ed, North place 5 → 3, gains Silver',
    ]);
  });

  test('have no quota where they go by scores alone', async () => {
    await paste(MEDALS);
    await take('from these scores');
    await expectTexts(page.getByRole('term'), ['Provinces', 'Diplomas']);
    await page.getByLabel('Appeal against South').check();
    await region('Outcome of your appeals').getByText('That leaves 7 participants.').waitFor();
  });

  test('keep a name as text, and fit a phone', async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    await takeOwnAwards();
    const name = `<b>=1+1</b>${'x'.repeat(80)}`;
    await page.getByText('Tiers of awards', { exact: true }).click();
    await box(1, 'Name').fill(name);
    await expectTexts(names('Awards'), [name, 'Silver']);
    await button('North').click();
    await expectTexts(rows('Its team').first(), [`1 Ada 90 ${name}`]);
    await button('Medal table').click();
    await button(name).waitFor();
    expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(390);
  });
});

describe('the list for the wall', () => {
  checkEachPage();
  const YEARS = `Year,Name,Team,Score\n${lines(80, (at) => `${2030 + (at % 2)},N${at},T${at % 5},${at}`)}`;

  test('has everyone of every group by place, each group on its own pages, and nothing else', async () => {
    await drop('final.csv', Buffer.from(YEARS));
    await take('Judge each');
    await button('Use tiers of awards').click();
    await box(1, 'Name').fill('Gold');
    await box(1, 'Percentage').fill('5');
    await button('Add a tier').click();
    await box(2, 'Name').fill('Silver');
    await box(2, 'Percentage').fill('10');
    await expectTexts(page.getByRole('article').first().locator('tbody tr'), [
      'T3 1 0 1',
      'T1 1 0 1',
      'T4 0 1 1',
      'T2 0 1 1',
      'T0 0 0 0',
    ]);
    await button('Open Year 2031').click();
    await printList();

    const listOf = (year: number) => [
      `final: Year ${year} Gold: the best 5%; Silver: the best 10%.`,
      'Place Name Province Score Award',
      ...Array.from({ length: 40 }, (_, at) => {
        const score = 78 - 2 * at + (year % 2);
        return `${at + 1} N${score} T${score % 5} ${score} ${['Gold', 'Silver'][at >> 1] ?? ''}`.trim();
      }),
    ];
    await expectTexts(page.locator('body'), [[...listOf(2030), ...listOf(2031)].join(' ')]);
    // On paper that is long enough for both.
    const pdf = await page.pdf({ width: '210mm', height: '1500mm' });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  });

  test('has only the columns that the input has', async () => {
    await paste('Team,Rank\nA,2\nB,1');
    await printList();
    await expectTexts(page.getByRole('row'), [
      'Results The best 50% earn a diploma.',
      'Place Province Award',
      '1 B Diploma',
      '2 A',
    ]);
  });

  test("gives way once it is out of date, and the browser's own printing shows no partial list", async () => {
    await printList();
    await page.emulateMedia({ media: 'screen' });
    await percentage().fill('25');
    await rule('The best 25% earn a diploma.');
    const note = page.getByText('To print everyone');
    expect([await page.getByRole('table').count(), await note.isVisible()]).toEqual([1, false]);
    await page.emulateMedia({ media: 'print' });
    expect([await page.getByRole('table').count(), await note.isVisible()]).toEqual([0, true]);
  });

  test('is not printed from another tab', async () => {
    await printList();
    await page.emulateMedia({ media: 'screen' });
    await openTab('Draft');
    await page.emulateMedia({ media: 'print' });
    await heading('8 players graded');
  });
});
