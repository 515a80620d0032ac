import type { Locator } from 'playwright-core';
import {
  alert,
  button,
  checkEachPage,
  editor,
  expectTexts,
  heading,
  openTab,
  page,
  paste,
  players,
  region,
} from './web-app';

const stale = () => region('Answer').locator('.stale');

describe('a line that is being typed', () => {
  checkEachPage();
  beforeEach(async () => {
    await openTab('Tournament');
    await heading('Standings after 14 rounds');
  });

  test('keeps the standings in view, marked, and is an error only once it is left', async () => {
    await editor().press('ControlOrMeta+End');
    await page.keyboard.type('15,rock,pa');
    await expectTexts(stale(), [expect.stringMatching(/^This is the last good answer\. Line 16.*"pa"/)]);
    await heading('Standings after 14 rounds');
    expect(await alert().count()).toBe(0);

    await page.keyboard.press('ArrowUp');
    await heading('2 problems in the input');
    await button('Download').click();
    await page.getByText('Nothing was saved').waitFor();
    await editor().press('ControlOrMeta+End');
    await page.keyboard.type('per,rock');
    await heading('Standings after 15 rounds');
    await expectTexts(stale().or(alert()), []);
  });

  test('onto a paste from a spreadsheet takes tabs, and commas are told apart from them', async () => {
    await paste('Ann\tBo\tCy\nr\tp\ts\n');
    for (const key of ['r', 'Tab', 's']) await page.keyboard.press(key);
    await button('Next cell').click();
    await page.keyboard.type('s\n');
    await heading('Standings after 2 rounds');
    await page.keyboard.type('r,s,s');
    await expectTexts(stale(), [expect.stringContaining('separated by tabs, but this line has commas')]);
    for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
    expect(await page.locator(':focus').innerText()).toBe('Next cell');
  });
});

describe('a setting', () => {
  checkEachPage();

  test('takes slow typing over a refused value', async () => {
    await openTab('Olympiad');
    const box = page.getByLabel('Percentage who earn a diploma');
    await box.fill('150');
    await alert().waitFor();
    await box.press('ControlOrMeta+a');
    await page.keyboard.type('33.5', { delay: 500 });
    await page.getByText('The best 33.5% earn').waitFor();
  });

  test.each([
    ['Draft', 'Height, low end', '2oo', /height range must be a length/, `6'6"`, /height 198\.12–/],
    ['Draft', 'Height, low end', '78', /If that is inches, it is 198.12 cm/, '78 in', /height 198\.12–/],
    [
      'Draft',
      'Height, high end',
      '150',
      /from a lower number to a higher/,
      '210,5',
      /height 190–\u2060210\.5/,
    ],
    ['Olympiad', 'Percentage who earn a diploma', '100', /below 100/, '12.5%', /best 12\.5%/],
  ])(
    'in the %s, %s, has the fault of %j by its box, over the last good answer',
    async (tab, label, bad, problem, good, shown) => {
      await openTab(tab);
      await button('Download').waitFor();
      await page.getByLabel(label).fill(bad);
      await expectTexts(region('Settings').getByRole('alert'), [expect.stringMatching(problem)]);
      await expectTexts(stale(), ['This is the last good answer. Correct the setting above.']);
      expect([await alert().count(), await button('Download').count()]).toEqual([1, 1]);
      await page.getByLabel(label).fill(good);
      await region('Answer').getByText(shown).waitFor();
      expect(await page.locator(':focus').inputValue()).toBe(good);
    },
  );
});

describe('on a phone', () => {
  checkEachPage();
  beforeEach(async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.reload();
    await heading('8 players graded');
  });
  const box = (target: Locator) => target.first().boundingBox();

  test('the settings stand just above the answer, and the controls fit a finger', async () => {
    await page.getByText('Ranges to grade against').click();
    await page.getByLabel('Height, high end').fill('200');
    await expectTexts(players('Unicorn'), ['Prospect A', 'Prospect B', 'Prospect H']);
    for (const [tab, label] of [
      ['Draft', 'Assists, low end'],
      ['Olympiad', 'Percentage who earn a diploma'],
    ]) {
      await openTab(tab);
      await button('Download').waitFor();
      const gap = (await box(region('Answer'))).y - (await box(page.getByLabel(label))).y;
      expect(gap > 0 && gap < 100).toBe(true);
    }
    expect((await box(button('Undo'))).height).toBeGreaterThanOrEqual(44);
    // One line each.
    for (const tab of await page.getByRole('tab').all()) expect((await box(tab)).height).toBeLessThan(50);
    expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(320);
  });

  test('the score stands under the editor', async () => {
    await openTab('Tournament');
    await editor().press('ControlOrMeta+End');
    await page.keyboard.type('15,r,s,s\n');
    const gist = region('Game log').locator('.gist:visible');
    await expectTexts(gist, ['15 rounds: Otters 9, Herons 6, Foxes 11']);
    await page.keyboard.type('16,r');
    await expectTexts(gist, ['Last good answer. 15 rounds: Otters 9, Herons 6, Foxes 11']);
  });

  test('what a tick does is on the screen with it', async () => {
    await openTab('Olympiad');
    const tick = page.getByLabel('Appeal against Northland');
    await tick.evaluate((input) => input.scrollIntoView({ block: 'center' }));
    await tick.check();
    expect(
      await page.locator('.olympiad .scroll').evaluate((list) => list.scrollWidth - list.clientWidth),
    ).toBe(0);
    await region('Your appeals').getByText('will gain').waitFor();
    const [ticked, outcome] = [await box(tick), await box(region('Your appeals'))];
    expect([ticked.y > 0, ticked.y < outcome.y, outcome.y + outcome.height <= 641]).toEqual([
      true,
      true,
      true,
    ]);
  });
});
