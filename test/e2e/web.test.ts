import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Locator, Page } from 'playwright-core';
import { startUmpire } from '../support/command';
import { fixture, fixturePath, ROOT } from '../support/files';
import { openPage } from './browser';

const WEB = join(ROOT, 'examples', 'web');
const DRAFT_HEADER = 'Player,Height,Wingspan,PTS,REB,AST\n';

let preview: ChildProcess | undefined;
afterAll(() => preview?.kill());

/** Serves the built app on a free port, in front of the given server. */
function startPreview(umpireUrl: string): Promise<string> {
  const args = ['node_modules/vite/bin/vite.js', 'preview', '--host', '127.0.0.1', '--port', '0'];
  preview = spawn(process.execPath, args, { cwd: WEB, env: { UMPIRE_URL: umpireUrl } });
  let output = '';
  return new Promise((resolve, reject) => {
    preview.stderr.on('data', (chunk) => (output += chunk));
    preview.stdout.on('data', (chunk) => {
      output += chunk;
      const match = /(http:\S+)\s/.exec(stripVTControlCharacters(output));
      if (match) resolve(match[1]);
    });
    preview.on('close', () => reject(new Error(`Vite stopped. Is examples/web built? ${output}`)));
  });
}

let server: Awaited<ReturnType<typeof startUmpire>>;
let address: string;
let page: Page;
let complaints: string[];
let requests: string[];

beforeAll(async () => {
  server = await startUmpire();
  address = await startPreview(server.url);
});

beforeEach(async () => {
  ({ page, complaints, requests } = await openPage(address, { permissions: ['clipboard-write'] }));
  await heading('8 players graded');
});

afterEach(() => expect(complaints).toEqual([]));

// Roles are found only in the open tab, since the others are hidden.
const button = (name: string, within: Page | Locator = page) =>
  within.getByRole('button', { name, exact: true });
const region = (name: string) => page.getByRole('region', { name, exact: true });
const heading = (name: string) => page.getByRole('heading', { name, exact: true }).waitFor();
const openTab = (name: string) => page.getByRole('tab', { name }).click();
const alert = () => page.getByRole('alert');
const queryCount = () => requests.filter((url) => url.endsWith('/graphql')).length;

/** The text of each match, on one line, once there is a match and the tab has stopped loading. */
async function texts(locator: Locator): Promise<string[]> {
  await page.getByRole('tabpanel').locator('[aria-busy=false]').waitFor({ state: 'attached' });
  await locator.first().waitFor();
  return (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
}

const items = (name: string) => texts(region(name).getByRole('listitem'));
const players = (category: string) => texts(region(category).getByRole('heading', { level: 4 }));
const notices = () => texts(page.getByRole('list', { name: 'Notices' }).getByRole('listitem'));
const standings = () => texts(page.getByRole('list', { name: 'Standings' }).getByRole('listitem'));
const provinces = () => texts(page.getByRole('table').locator('tbody tr'));
const focused = () => page.locator(':focus').innerText();

async function paste(text: string) {
  await page.evaluate((copied) => (navigator as any).clipboard.writeText(copied), text);
  await page.getByRole('textbox').press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}

async function drop(name: string, bytes: Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new (globalThis as any).DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]] as const,
  );
  await page.getByRole('textbox').dispatchEvent('drop', { dataTransfer });
}

async function tabTo(target: Locator) {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press('Tab');
    if (await target.and(page.locator(':focus')).count()) return;
  }
  throw new Error(`The Tab key never reached ${target}.`);
}

describe('the samples', () => {
  test('the draft is a board by category, with the reasons for each grade', async () => {
    expect(await players('Unicorn')).toEqual(['Prospect A', 'Prospect H']);
    expect(await players('First round')).toEqual(['Prospect B', 'Prospect C']);
    expect(await players('Second round')).toEqual(['Prospect D', 'Prospect E']);
    expect(await players('Undrafted')).toEqual(['Prospect F', 'Prospect G']);

    const card = page.getByRole('article', { name: 'Prospect D' });
    expect(await card.innerText()).toContain('One above range, and another in the upper half');
    expect(await texts(card.locator('data'))).toEqual(['190.5', '203.2', '22.5', '3.1', '6.4']);
    expect(
      await card.getByRole('img', { name: 'Above range (10 to 20)' }).locator('circle').getAttribute('cx'),
    ).toBe('87.5%');
    expect(await texts(card.getByRole('listitem'))).toEqual([
      'Height ≥ 205 First round',
      'Wingspan ≥ 225 First round',
      'Rebounds ≥ 4 First round',
    ]);
    expect(await notices()).toContainEqual(
      expect.stringMatching(/^Line 2 Converted height .*feet and inches/),
    );
  });

  test('the tournament has standings and running totals', async () => {
    await openTab('Tournament');
    expect(await standings()).toEqual([
      '1st Foxes 11 candies 4 sole wins, 3 shared wins',
      '2nd Otters 7 candies 2 sole wins, 3 shared wins',
      '3rd Herons 6 candies 2 sole wins, 2 shared wins',
    ]);
    // The axis runs from 12 candies at the top, y = 0, to none at y = 100.
    const points = await page.locator('polyline[data-seat="1"]').getAttribute('points');
    const totals = points.split(' ').map((point) => Math.round(12 - 0.12 * Number(point.split(',')[1])));
    expect(totals).toEqual([0, 2, 3, 3, 3, 3, 3, 5, 5, 5, 5, 6, 6, 7, 7]);
  });

  test('the olympiad says whom to appeal against, and asks each question once', async () => {
    await openTab('Olympiad');
    expect((await provinces()).slice(2, 5)).toEqual(['Isles 3 None help', 'Eastvale 2 2', 'Lakeside 1 1']);
    await button('Eastvale').click();
    expect(await items('Appeal against')).toEqual(['Northland', 'Highmoor']);
    expect(await items('Who gains')).toEqual([
      'Eastvale: 2 → 3',
      'Lakeside: 1 → 2',
      'Südmark: 1 → 2',
      'Riverbend: 0 → 1',
    ]);
    expect(await region('Who loses').innerText()).toContain('give up 8 diplomas');

    await button('Isles').click();
    await page.getByText('No appeals can win it another diploma.').waitFor();
    // One for each tab, two for Eastvale and one for Isles.
    expect(queryCount()).toBe(6);
  });
});

describe('input', () => {
  test('a pasted table is answered, and kept while another tab is open', async () => {
    await openTab('Tournament');
    await paste('Red\tGreen\tBlue\nrock\tpaper\tpaper\nscissors\tscissors\trock\n');
    await openTab('Draft');
    await openTab('Tournament');
    expect(await standings()).toEqual([
      '1st Blue 3 candies 1 sole win, 1 shared win',
      '2nd Green 1 candy 0 sole wins, 1 shared win',
      '3rd Red 0 candies 0 sole wins, 0 shared wins',
    ]);
  });

  test('a typed row is answered', async () => {
    await page.getByRole('textbox').press('ControlOrMeta+End');
    await page.keyboard.type('Prospect I,6-0,74,1,1,1');
    await heading('9 players graded');
    expect(await players('Undrafted')).toContain('Prospect I');
  });

  test('Clear empties the tab without a request, and Sample fills it again', async () => {
    await button('Clear').click();
    expect(await texts(region('Answer'))).toEqual(['Paste a table, or drop a file on the input.']);
    expect(queryCount()).toBe(3);
    await button('Sample').click();
    expect(await players('Unicorn')).toEqual(['Prospect A', 'Prospect H']);
  });

  const russian = fixture('draft-excel-ru.csv');
  test.each([
    ['UTF-8', Buffer.from(russian)],
    ['UTF-16LE', Buffer.from(russian, 'utf16le')],
    ['UTF-16BE', Buffer.from(russian, 'utf16le').swap16()],
  ])('a dropped file in %s is read', async (_encoding, bytes) => {
    await drop('scouting.csv', bytes);
    await heading('2 players graded');
    expect(await texts(page.getByRole('article', { name: 'Игрок 1' }).locator('data'))).toEqual([
      '205',
      '225',
      '15',
      '2.5',
      '3',
    ]);
  });

  test.each([
    ['sheet.xlsx', Buffer.from('504b03041400', 'hex'), 'is a workbook'],
    ['sheet.xls', Buffer.from('d0cf11e0a1b1', 'hex'), 'is a workbook'],
    ['windows-1252.csv', Buffer.from('Südmark,1', 'latin1'), 'is not UTF-8'],
    ['unmarked-utf-16.csv', Buffer.from(DRAFT_HEADER, 'utf16le'), 'is not UTF-8'],
  ])('%s is refused, and the input is left as it was', async (name, bytes, reason) => {
    await drop(name, bytes);
    expect(await alert().innerText()).toContain(`${name} ${reason}`);
    expect(await page.getByRole('textbox').inputValue()).toContain('Prospect A');
  });

  test('markup in names stays text', async () => {
    const name = '<img src=x onerror=alert(1)>';
    await paste(`${DRAFT_HEADER}${name},180,180,1,1,1`);
    expect(await players('Undrafted')).toEqual([name]);

    await openTab('Tournament');
    await paste(`${name},Green,Blue\nrock,scissors,scissors`);
    expect((await standings())[0]).toContain(`1st ${name} 2 candies`);

    await openTab('Olympiad');
    await paste(`Province,Score\n${name},4\n${name},3\nIsles,2\nIsles,1`);
    await button('Isles').click();
    expect(await items('Appeal against')).toEqual([name]);
    expect(await page.locator('main img').count()).toBe(0);
  });
});

describe('feedback', () => {
  test('it says that it is loading until the answer comes', async () => {
    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/graphql', (route) => held.then(() => route.continue()));
    await paste(`${DRAFT_HEADER}Wing,180,180,1,1,1`);
    await page.getByRole('status').getByText('Loading…').waitFor();
    expect(await region('Answer').getAttribute('aria-busy')).toBe('true');
    release();
    await heading('1 player graded');
    expect(await page.getByRole('status').innerText()).toBe('');
  });

  test('an error quotes its line', async () => {
    await paste(`${DRAFT_HEADER}Wing,200,210,12,4,3\nGuard,190,200,many,4,3\n`);
    expect(await texts(alert().getByRole('listitem'))).toEqual([
      expect.stringMatching(/"many".* Line 3 Guard,190,200,many,4,3$/),
    ]);
    expect(await page.getByRole('article').count()).toBe(0);
  });

  test('incomplete rows can be skipped, each with a notice', async () => {
    await paste(fixture('draft-incomplete.csv'));
    expect(await alert().innerText()).toContain('One,81.0,,18.9');
    await page.getByRole('checkbox', { name: 'Skip incomplete rows' }).check();
    await heading('1 player graded, 2 rows skipped');
    expect(await notices()).toContainEqual(expect.stringMatching(/^Line 4 /));
  });

  test('an ambiguous column is picked from a list, for that table only', async () => {
    await paste(fixture('draft-two-heights.csv'));
    const picker = page.getByRole('combobox', { name: 'Column for height' });
    for (const [label, height] of [
      ['3: Height (With Shoes)', '205.105'],
      ['2: Height (No Shoes)', '201.93'],
    ]) {
      await picker.selectOption({ label });
      expect((await texts(page.getByRole('article').locator('data')))[0]).toBe(height);
    }
    await button('Sample').click();
    await heading('8 players graded');
    expect(await picker.count()).toBe(0);
  });

  test('picked columns also serve the appeal', async () => {
    await openTab('Olympiad');
    await paste('Shire,Marks\nNorthland,9\nNorthland,8\nIsles,7\nWestfold,6');
    await page.getByRole('combobox', { name: 'Column for province' }).selectOption('1: Shire');
    await page.getByRole('combobox', { name: 'Column for score' }).selectOption('2: Marks');
    await button('Isles').click();
    expect(await items('Who gains')).toEqual(['Isles: 0 → 1']);
  });

  test('a request over the limit shows the server’s reason', async () => {
    await paste(DRAFT_HEADER + 'Wing,180,180,1,1,1\n'.repeat(100_001));
    expect(await alert().innerText()).toContain('MAX_PLAYERS allows 100,000');
    // The browser itself logs a failed request.
    expect(complaints.splice(0)).toEqual([expect.stringContaining('400')]);
  });

  test('it says how to start a server that is down, and recovers', async () => {
    await server.stop();
    try {
      await paste(`${DRAFT_HEADER}Wing,180,180,1,1,1`);
      expect(await alert().innerText()).toMatch(/not reachable.*npm start/s);
    } finally {
      server = await startUmpire({ PORT: new URL(server.url).port });
    }
    await button('Try again').click();
    await heading('1 player graded');
    expect(complaints.splice(0)).toEqual([expect.stringContaining('502')]);
  });
});

describe('access', () => {
  test('the keyboard alone opens a file and picks a province', async () => {
    await page.keyboard.press('Tab');
    for (const [key, tab] of [
      ['ArrowRight', 'Tournament'],
      ['Home', 'Draft'],
      ['ArrowLeft', 'Olympiad'],
    ]) {
      await page.keyboard.press(key);
      expect(await focused()).toBe(tab);
      expect(await page.getByRole('tabpanel', { name: tab }).isVisible()).toBe(true);
    }

    await tabTo(button('Lakeside'));
    const outline = await button('Lakeside').evaluate(
      (element) => (globalThis as any).getComputedStyle(element).outlineStyle,
    );
    expect(outline).toBe('solid');
    await page.keyboard.press('Enter');
    expect(await items('Appeal against')).toEqual(['Northland']);

    const chooser = page.waitForEvent('filechooser');
    await tabTo(button('Open a file'));
    await page.keyboard.press('Enter');
    await (await chooser).setFiles(fixturePath('olympiad-results.csv'));
    await button('Isles, The').waitFor();
    expect(await notices()).toContainEqual(expect.stringContaining('Guest'));
  });

  test('nothing is wider than a phone, even with long names', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    const width = () => page.locator('html').evaluate((html) => html.scrollWidth);
    const long = 'W'.repeat(80);
    for (const [tab, text] of [
      ['Draft', `${DRAFT_HEADER}${long},180,180,1,1,1`],
      ['Tournament', `${long},Green,Blue\nrock,paper,paper`],
      ['Olympiad', `Province,Score\n${long},2\nIsles,1`],
    ]) {
      await openTab(tab);
      expect(await width()).toBe(360);
      await paste(text);
      await region('Answer').getByText(long).first().waitFor();
      expect(await width()).toBe(360);
    }
    await button(long).click();
    await heading(long);
    expect(await width()).toBe(360);
  });
});

describe('large files', () => {
  const lines = (count: number, line: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => line(index)).join('\n');

  test('each category of a draft is paged by itself', async () => {
    await paste(
      DRAFT_HEADER + lines(10_000, (index) => `P${index + 1},${index % 2 ? '230,260,30' : '180,180,1'},1,1`),
    );
    await heading('10,000 players graded');
    await button('Next page', region('Unicorn')).click();
    expect(await players('Unicorn')).toEqual(['P12', 'P14', 'P16', 'P18', 'P20']);
    expect(await players('Undrafted')).toEqual(['P1', 'P3', 'P5', 'P7', 'P9']);
    expect(await focused()).toBe('›');

    await button('Sample').click();
    expect(await players('Unicorn')).toEqual(['Prospect A', 'Prospect H']);
  });

  test('a long tournament is drawn through a bounded number of points', async () => {
    await openTab('Tournament');
    await paste(`Red,Green,Blue\n${lines(20_000, () => 'r,s,s')}`);
    expect((await standings())[0]).toContain('Red 40,000 candies');
    const points = (await page.locator('polyline[data-seat="1"]').getAttribute('points')).split(' ');
    expect([points.length, points.at(-1)]).toEqual([501, '100,0']);
  });

  test('25,000 provinces are paged, and so are thousands of rivals', async () => {
    await openTab('Olympiad');
    // Each team of four is wholly ahead of the next, so the first 12,500 have all the diplomas.
    await paste(`Province,Rank\n${lines(100_000, (index) => `P${Math.floor(index / 4) + 1},${index + 1}`)}`);
    expect(await texts(page.getByRole('definition'))).toEqual(['25,000', '100,000', '50,000', '50,000']);
    expect((await page.getByRole('textbox').inputValue()).length).toBeLessThan(3000);

    await button('Next page').click();
    expect(await provinces()).toEqual(lines(10, (index) => `P${index + 11} 4 None help`).split('\n'));
    await button('Last page').click();
    expect((await provinces()).at(-1)).toBe('P25000 0 24,999');

    // Removing k teams ahead gains 4k places and costs 2k of the quota, and P20000 is 29,997 short.
    await page.getByRole('searchbox').fill('p20000');
    await button('Find').click();
    expect(await texts(region('Appeal against').getByRole('heading'))).toEqual([
      'Appeal against 14,999 provinces',
    ]);
    expect(await items('Appeal against')).toHaveLength(12);
    await button('Last page', region('Who gains')).click();
    expect((await items('Who gains')).at(-1)).toBe('P20000: 0 → 2');
    expect(await region('Appeal').innerText()).toContain('40,004 participants and a quota of 20,002');
  });
});
