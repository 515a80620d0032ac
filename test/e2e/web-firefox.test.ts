import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, launch } from 'puppeteer-core';
import { startUmpire } from '../support/command';
import { fixturePath, scratchFolder } from '../support/files';
import { findBrowser } from './find-browser';

// Playwright drives only its own build of Firefox, so this uses Puppeteer.
// That loads a module for Chromium which declares `Buffer`, as jest's `sandboxInjectedGlobals` has done already.
jest.mock('chromium-bidi/lib/cjs/utils/Buffer.js', () => ({}));

/** With these, Firefox looks up no name and makes none of its own requests. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'dom.push.connection.enabled': false,
  'services.settings.server': 'data:,',
};
const BLOCK_ALL_COOKIES = { 'network.cookie.cookieBehavior': 2 };

let browser: Browser | undefined;
afterEach(() => browser?.close());

test.each([
  ['as it comes', {}, true],
  ['with cookies blocked', BLOCK_ALL_COOKIES, false],
])('Firefox %s opens a workbook, asks, reloads, and opens its own download', async (_, prefs, isSaving) => {
  const { origin } = await startUmpire();
  const downloads = scratchFolder();
  browser = await launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
    extraPrefsFirefox: {
      ...OFFLINE,
      ...prefs,
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
    },
  });
  const page = await browser.newPage();
  const [errors, prompts] = [[], []];
  page.on('pageerror', (error) => errors.push(error));
  page.on('dialog', (dialog) => void (prompts.push(dialog.type()), dialog.accept()));
  const see = (text: string) =>
    page.waitForFunction(`document.body.innerText.includes(${JSON.stringify(text)})`);
  // Once the driver has accepted a prompt to leave, Firefox at times gives its mouse events to no element of the next page.
  const press = (text: string) =>
    page
      .locator(`::-p-xpath(//button[starts-with(., "${text}")][not(ancestor::*[@hidden])])`)
      .map((button: any) => button.click())
      .wait();
  const open = async (path: string) =>
    (await page.waitForSelector('[data-source=olympiad] input[type=file]')).uploadFile(path);
  async function judge() {
    // Until then the page may be the one before a reload.
    await see('8 players graded');
    await press('Olympiad');
    await open(fixturePath('cases/hidden-rows.xlsx'));
    await press('Leave them out');
    await see('4 participants ranked');
  }

  await page.goto(`${origin}/app`);
  await judge();
  // A page may prompt only after a real click.
  await page.click('h1');
  await page.reload();
  if (!isSaving) {
    expect(prompts).toEqual(['beforeunload']);
    await judge();
  }
  await see('Left out 2 hidden rows');
  const warnings = await page.$$eval('.unsaved', (all) => all.map((each) => each.textContent));
  expect(warnings).toEqual(isSaving ? [] : [expect.stringContaining('a reload will lose them')]);

  await press('Download');
  const result = join(downloads, 'hidden-rows-result.xlsx');
  // Firefox holds the name with an empty file until it has written the rest.
  while (readdirSync(downloads).length !== 1 || !statSync(result, { throwIfNoEntry: false })?.size)
    await new Promise((resolve) => setTimeout(resolve, 50));
  await press('Sample');
  await see('32 participants ranked');
  await open(result);
  await see('4 participants ranked');
  await see('Diploma (Umpire)');
  expect(errors).toEqual([]);
});
