import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Locator } from 'playwright-core';
import { buildServer } from '../../src';
import { fixturePath } from '../support/files';
import {
  alert,
  button,
  checkEachPage,
  complaints,
  DRAFT_HEADER,
  expectTexts,
  heading,
  items,
  open,
  openTab,
  page,
  paste,
  region,
  requests,
  take,
} from './web-app';

describe('a request', () => {
  checkEachPage();

  test.each([
    [2, undefined],
    [2000, 'gzip'],
  ])('about %d players has the encoding %s', async (count, encoding) => {
    const sent = page.waitForRequest('**/graphql');
    await paste(DRAFT_HEADER + ',180,180,10.5,1.5,1.5\n'.repeat(count));
    await heading(`${count.toLocaleString('en-US')} players graded`);
    expect((await sent).headers()['content-encoding']).toBe(encoding);
  });
});

describe('a server in trouble', () => {
  checkEachPage();
  const ONE = `${DRAFT_HEADER}Wing,180,180,1,1,1`;

  test('that is slow is waited for, and one that hangs is given up on', async () => {
    await page.clock.install();
    await page.route('**/graphql', () => undefined, { times: 1 });
    await paste(ONE);
    await page.getByRole('status').getByText('Loading…').waitFor();
    expect(await region('Answer').getAttribute('aria-busy')).toBe('true');
    await page.clock.fastForward(36_000);
    await expectTexts(alert(), [expect.stringContaining('took too long')]);
    await button('Try again').click();
    await heading('1 player graded');
  });

  test.each([
    [
      'a page in place of an answer',
      (route) => route.fulfill({ status: 500, body: '<h1>Oops</h1>' }),
      'went wrong',
    ],
    ['no connection', (route) => route.abort(), 'not reachable'],
  ])('gives a plain sentence for %s, and recovers', async (_, fail, sentence) => {
    await page.route('**/graphql', fail, { times: 1 });
    await paste(ONE);
    await expectTexts(alert(), [expect.stringContaining(sentence)]);
    await button('Try again').click();
    await heading('1 player graded');
    // The browser itself logs a failed request.
    expect(complaints.splice(0)).toHaveLength(1);
  });

  test('that is busy is asked again', async () => {
    const overloaded = { errors: [{ message: 'Busy.', extensions: { code: 'OVERLOADED' } }] };
    const refusals = [
      { body: '<h1>Unavailable</h1>' },
      { contentType: 'application/graphql-response+json', json: overloaded },
    ];
    await page.clock.install();
    await page.route('**/graphql', (route) => route.fulfill({ status: 503, ...refusals.pop() }), {
      times: 2,
    });
    await paste(ONE);
    await expectTexts(alert(), [expect.stringContaining('too busy')]);
    await page.clock.fastForward(2000);
    await heading('1 player graded');
    expect(complaints.splice(0)).toHaveLength(2);
  });

  test('is asked again once it is back, and a workbook opens meanwhile', async () => {
    await page.waitForLoadState('networkidle');
    await page.route('**', (route) => route.abort());
    await openTab('Olympiad');
    await open('results.xlsx');
    await region('Results table').getByText('results.xlsx').waitFor();
    await expectTexts(alert(), [expect.stringContaining('not reachable')]);
    await page.unroute('**');
    await button('Download').waitFor();
    expect(complaints.splice(0).filter((text) => !text.includes('ERR_FAILED'))).toEqual([]);
  });

  test('gives its limit in plain words', async () => {
    await paste(DRAFT_HEADER + 'Wing,180,180,1,1,1\n'.repeat(100_001));
    await expectTexts(alert(), [expect.stringContaining('100,000 players at most')]);
    expect(complaints.splice(0)).toEqual([expect.stringContaining('400')]);
  });
});

describe('access', () => {
  checkEachPage();

  async function tabTo(target: Locator) {
    await target.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press('Tab');
      if (await target.and(page.locator(':focus')).count()) return;
    }
    throw new Error(`The Tab key never reached ${target}.`);
  }

  test.each(['app', 'app/'])('/%s works under a prefix, through the handler', async (path) => {
    const umpire = await buildServer({ settings: { workerThreads: 0, logLevel: 'error' } });
    const host = createServer((request, response) => {
      if (!request.url.startsWith('/tools/judge/')) return response.writeHead(404).end();
      request.url = request.url.slice('/tools/judge'.length);
      return umpire.handler(request, response);
    }).listen(0, '127.0.0.1');
    await once(host, 'listening');
    try {
      const prefix = `http://127.0.0.1:${(host.address() as AddressInfo).port}/tools/judge/`;
      await page.goto(prefix + path);
      await heading('8 players graded');
      await page.locator('input[type=file]').setInputFiles(fixturePath('scouting.xlsx'));
      await take('Slips');
      await page.getByText('scouting.xlsx, sheet Slips', { exact: true }).waitFor();
      expect(requests).toContain(`${prefix}graphql`);
    } finally {
      host.close().closeAllConnections();
      await umpire.close();
    }
  });

  test('the keyboard alone opens a file and picks a province', async () => {
    await page.keyboard.press('Tab');
    for (const [key, tab] of [
      ['ArrowRight', 'Tournament'],
      ['Home', 'Draft'],
      ['ArrowLeft', 'Olympiad'],
    ]) {
      await page.keyboard.press(key);
      expect(await page.locator(':focus').innerText()).toBe(tab);
      expect(await page.getByRole('tabpanel', { name: tab }).isVisible()).toBe(true);
    }

    await tabTo(button('Lakeside'));
    expect(
      await button('Lakeside').evaluate(
        (element) => (globalThis as any).getComputedStyle(element).outlineStyle,
      ),
    ).toBe('solid');
    await page.keyboard.press('Enter');
    await expectTexts(items('Appeal against'), ['Northland']);

    const chooser = page.waitForEvent('filechooser');
    await tabTo(button('Open a file'));
    await page.keyboard.press('Enter');
    await (await chooser).setFiles(fixturePath('olympiad-results.csv'));
    await tabTo(page.getByRole('button', { name: 'Leave out the rows with "Guest"' }));
    await page.keyboard.press('Space');
    await heading('10 participants ranked');
  });

  test('on a phone nothing is too wide, and the result comes before the notices', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    const width = () => page.locator('html').evaluate((html) => html.scrollWidth);
    const long = 'W'.repeat(80);
    for (const [tab, text] of [
      ['Draft', `${DRAFT_HEADER}${long},180,180,1,1,1`],
      ['Tournament', `${long},Green,Blue\nrock,paper,paper`],
      ['Olympiad', `Province,Score,Class ${long}\n${long},2,${long}\nIsles,1,x`],
    ]) {
      await openTab(tab);
      expect(await width()).toBe(360);
      await paste(text);
      if (tab === 'Olympiad') {
        await alert('Questions').waitFor();
        expect(await width()).toBe(360);
        await take('It is one contest');
      }
      await region('Answer').getByText(long).first().waitFor();
      expect(await width()).toBe(360);
      const [answer, notices] = await Promise.all(
        ['Answer', 'How the input was read'].map((name) => region(name).boundingBox()),
      );
      expect(answer.y).toBeLessThan(notices.y);
    }
    await button(long).click();
    await heading(long);
    expect(await width()).toBe(360);
  });
});
