import type { Page } from 'playwright-core';
import { startUmpire } from '../support/command';
import { openPage } from './browser';

let origin: string;
let page: Page;
let complaints: string[];
let requests: string[];

beforeAll(async () => {
  ({ origin } = await startUmpire());
});

beforeEach(async () => {
  ({ page, complaints, requests } = await openPage(`${origin}/graphiql`));
  await page.locator('.graphiql-query-editor .CodeMirror').waitFor();
});

afterEach(() => {
  expect(new Set(requests.map((url) => new URL(url).origin))).toEqual(new Set([origin]));
  expect(complaints).toEqual([]);
});

/** Runs the open tab, and reads the editor's own text: it draws only the lines in view. */
async function run() {
  await page.getByRole('button', { name: /^Execute query/ }).click();
  const result = page.locator('.result-window .CodeMirror', { hasText: /"data"|"errors"/ });
  return JSON.parse(await result.evaluate((editor: any) => editor.CodeMirror.getValue()));
}

test('has a tab for each example', async () => {
  const titles = await page.locator('.graphiql-tab-button').allInnerTexts();
  expect(titles).toEqual(['Tour', 'ScoutingTable', 'GameLog', 'WhatIf']);
});

test('answers the first example with the variables it fills in', async () => {
  const answer = await run();
  expect(answer).toMatchObject({
    data: {
      draftCategory: {
        players: [
          { name: 'Centre', category: 'UNICORN' },
          { name: 'Forward', category: 'SECOND_ROUND' },
        ],
      },
      rpsTournament: { players: [{ candies: 0 }, { candies: 1 }, { candies: 3 }] },
      olympiadAppeals: {
        provinces: [{ minimumAppeals: 2 }, { minimumAppeals: 1 }, { minimumAppeals: null }],
      },
    },
  });
  expect(answer.errors).toBeUndefined();
});

test('documents the schema', async () => {
  await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
  await page.getByRole('link', { name: 'Query', exact: true }).click();
  expect(await page.locator('.graphiql-doc-explorer').innerText()).toContain('Grades basketball prospects.');
});

test.each([
  ['refuses', 'GraphiQL', '.graphiql-container', (route) => route.abort()],
  ['hangs', 'The web app', '.workbench', () => undefined],
])("where Apollo's site %s, /graphql leads to %s", async (_, name, content, fail) => {
  const offline = (await openPage(undefined)).page;
  await offline.route((url) => url.origin !== origin, fail);
  await offline.goto(`${origin}/graphql`, { waitUntil: 'commit' });
  await offline.getByRole('link', { name }).click();
  expect(
    await offline
      .locator(content)
      .waitFor()
      .then(() => new URL(offline.url()).origin),
  ).toBe(origin);
});

test('also works with a slash at the end', async () => {
  await page.goto(`${origin}/graphiql/`);
  expect((await run()).data.draftCategory).toBeDefined();
});
