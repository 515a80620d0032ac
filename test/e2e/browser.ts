import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { findBrowser } from './find-browser';

let browser: Browser | undefined;
beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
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
