import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env.CHROMIUM || onPath;
  if (!path) throw new Error('These tests need Chromium. Put it on PATH, or set CHROMIUM to its path.');
  return path;
}

let browser: Browser | undefined;
beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
});
afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
afterAll(() => browser?.close());

/**
 * Opens a page in a new profile, which is closed when the test ends.
 * `complaints` gathers its uncaught errors and its console's errors and warnings.
 */
export async function openPage(url: string | undefined, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  const page = await context.newPage();
  const complaints: string[] = [];
  const requests: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  context.on('request', (request) => requests.push(request.url()));
  if (url) await page.goto(url);
  return { page, complaints, requests };
}
