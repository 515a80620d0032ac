import { readFileSync } from 'node:fs';
import { fixture, fixturePath } from '../support/files';
import {
  alert,
  button,
  checkEachPage,
  DRAFT_HEADER,
  drop,
  editor,
  expectTexts,
  heading,
  items,
  openTab,
  page,
  paste,
  region,
  rows,
  select,
  server,
  take,
  typeAt,
} from './web-app';

const ONE = `${DRAFT_HEADER}Wing,180,180,1,1,1`;

/** Makes one request of a database's only store. */
const inDatabase = (name: string, request: string, version = '') =>
  page.evaluate(`new Promise((resolve) => { indexedDB.open('${name}', ${version || undefined}).onsuccess = ({ target: { result } }) => {
    const transaction = result.transaction(result.objectStoreNames[0], 'readwrite');
    const request = transaction.objectStore(result.objectStoreNames[0]).${request};
    transaction.oncomplete = () => (result.close(), resolve(request.result));
  } })`);

async function reloadWithVersion1(saved: string) {
  await inDatabase('keyval-store', `put(${saved}, 'umpire')`);
  await page.reload();
}

/** Leaves the app, and comes back in a browser that has these entries in a database of that version. */
async function reloadWithEntries(saved: string, version: number) {
  await page.route('**/elsewhere', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
  );
  await page.goto(`${server.origin}/elsewhere`);
  await page.evaluate(`new Promise((resolve) => {
    sessionStorage.clear();
    indexedDB.deleteDatabase('umpire');
    const opening = indexedDB.open('umpire', ${version});
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('state');
      for (const [section, key, value] of ${saved}) {
        const bytes = section === 'files' && new Uint8Array(value);
        store.put([section, key, bytes ? (${version} === 2 ? new Blob([bytes]) : bytes) : value], section + ' ' + key);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
  })`);
  await page.goto(`${server.origin}/app`);
}
const reloadWithVersion2 = (saved: string) => reloadWithEntries(saved, 2);

describe('storage', () => {
  checkEachPage();

  // What a release has saved must open in every later one. A new version adds a file; none is ever changed.
  test.each([
    ['saved-v1.json', reloadWithVersion1],
    ['saved-v2.json', reloadWithVersion2],
  ])('what is saved as in %s opens whole', async (file, reloadWith) => {
    await reloadWith(fixture(file));
    for (let visit = 0; visit < 2; visit++) {
      await page.getByText('The best 40% earn').waitFor();
      await heading('3 participants ranked');
      await expectTexts(items('Appeal against').first(), ['B']);
      await heading('A');
      await openTab('Tournament');
      await heading('Xi');
      await openTab('Draft');
      await heading('1 player graded, 1 row skipped');
      await expectTexts(rows('Players'), [expect.stringMatching(/^1 Ada First round 205 /)]);
      await expectTexts(region('Scouting table').locator('.file'), ['stats.xlsx, sheet Stats']);
      await page.getByText('Recent tables (1)').waitFor();
      await openTab('Olympiad');
      await page.reload();
    }
    await openTab('Draft');
    await page.getByText('Recent tables (1)').click();
    await page.getByRole('button', { name: /^Player, ?PTS/ }).click();
    await heading('0 players graded, 1 row skipped');
  });

  test("version 2's result files, sheet warnings and hidden rows open as they were left", async () => {
    await reloadWithVersion2(fixture('app/saved-v2-files.json'));
    // Its recipient had cleared the recorded percentage.
    await page.getByText('The best 50% earn').waitFor();
    await button('Use the file’s options').click();
    await page.getByText('The best 25% earn').waitFor();
    await openTab('Draft');
    await heading('1 player graded');
    await expectTexts(alert('Warnings').getByRole('listitem'), [
      expect.stringContaining('"Later" may be meant'),
    ]);
    await page.getByText('Left out 1 hidden row').waitFor();
    await openTab('Tournament');
    await take('Leave them out');
    await heading('Standings after 1 round');
  });

  test("version 2's workbook still has its other sheets", async () => {
    const versions = { kind: 'Sheet', file: 'bytes', options: [{ key: 'Stats', label: 'Stats' }] };
    const table = {
      id: 'draft',
      source: 'draft',
      usedAt: 1,
      text: ONE,
      choices: { columns: {}, filters: [] },
      file: { name: 'old.xlsx', digest: 0, versions },
    };
    await reloadWithVersion2(
      JSON.stringify([
        ['tables', 'draft', table],
        ['files', 'bytes', [...readFileSync(fixturePath('scouting.xlsx'))]],
      ]),
    );
    await select('Sheet', region('Scouting table')).selectOption('Stats');
    await editor().getByText('Cy Núñez').waitFor();
  });

  test('what is saved as in saved-v3.json opens whole', async () => {
    await reloadWithEntries(fixture('saved-v3.json'), 3);
    await heading('4 participants ranked');
    await page.getByText('The best 25% earn').waitFor();
    await page.getByText('Left out 2 hidden rows, on lines 6 and 7.').waitFor();
    await openTab('Draft');
    await select('Encoding', region('Scouting table')).selectOption('Western European: Àíÿ');
    await heading('Àíÿ');
  });

  test('version 1 held only what had been changed', async () => {
    await reloadWithVersion1(
      JSON.stringify({ version: 1, state: { draft: { view: 'table', ranges: { POINTS: { high: '11' } } } } }),
    );
    await page.getByText(/points 10–\u206011/).waitFor();
    expect(await rows('Players').count()).toBe(8);
  });

  test("a record of an unknown version in version 1's place is left alone", async () => {
    const later = { version: 9, state: { tab: 'olympiad' } };
    await reloadWithVersion1(JSON.stringify(later));
    await paste(ONE);
    await page.reload();
    await heading('1 player graded');
    expect(await inDatabase('keyval-store', "get('umpire')")).toEqual(later);
  });

  test("a later version's database is left alone, and the user is told", async () => {
    await inDatabase('umpire', "put('later', 'tables draft')", '99');
    const before = await inDatabase('umpire', 'getAll()');
    for (let visit = 0; visit < 2; visit++) {
      await heading('8 players graded');
      await paste(ONE);
      await heading('1 player graded');
      await expectTexts(alert(), [expect.stringContaining('A later version')]);
      await page.reload();
    }
    expect([await inDatabase('umpire', 'getAll()'), await button('Clear saved data').count()]).toEqual([
      before,
      0,
    ]);
  });

  test('a table that does not fit is named, holds up no other, and is saved once there is room', async () => {
    await page.evaluate(`{
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (entry, key) {
        if (!window.hasRoom && entry[2].file) throw new DOMException('', 'QuotaExceededError');
        return put.call(this, entry, key);
      };
    }`);
    await drop('large.csv', Buffer.from(ONE));
    await openTab('Tournament');
    await paste('r,s,s\np,r,r');
    await heading('Standings after 2 rounds');
    await expectTexts(alert(), [expect.stringContaining('refuses to keep “large.csv”,')]);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await heading('Standings after 2 rounds', other);
    await page.evaluate('window.hasRoom = true');
    await expectTexts(alert(), []);
    await other.getByRole('tab', { name: 'Draft' }).click();
    await heading('1 player graded', other);
  });

  test('two tabs that edit one table while nothing fits each keep their own text', async () => {
    await paste(ONE);
    await heading('1 player graded');
    const other = await page.context().newPage();
    await other.goto(page.url());
    const tabs = Object.entries({ Here: page, There: other });
    for (const [name, tab] of tabs) {
      await heading('1 player graded', tab);
      await tab.evaluate(`window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; 0`);
      await tab.getByRole('textbox', { name: 'Scouting table' }).press('ControlOrMeta+End');
      await tab.keyboard.insertText(`\n${name},180,180,1,1,1`);
      await tab.getByRole('alert').waitFor();
    }
    for (const [, tab] of tabs) {
      await tab.evaluate('IDBObjectStore.prototype.put = window.put; 0');
      await expectTexts(tab.getByRole('alert'), []);
    }
    for (const [name, tab] of tabs) {
      await tab.keyboard.insertText(`\n${name} too,180,180,1,1,1`);
      await heading('3 players graded', tab);
      await tab.reload();
      await heading(name, tab);
      await heading(`${name} too`, tab);
    }
  });

  test('a database that the browser drops is written again', async () => {
    await page.evaluate('navigator.storage.persist = async () => (window.isAsked = true); 0');
    await paste(ONE);
    await page.waitForFunction(() => 'isAsked' in globalThis);
    await page.evaluate("new BroadcastChannel('umpire 3').onmessage = () => (window.isSaved = true); 0");
    const browser = await page.context().newCDPSession(page);
    await browser.send('Storage.clearDataForOrigin', { origin: server.origin, storageTypes: 'indexeddb' });
    await page.waitForFunction(() => 'isSaved' in globalThis);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await heading('1 player graded', other);
    page.once('dialog', (dialog) => dialog.accept());
    await button('Clear saved data').click();
    await heading('8 players graded');
  });

  test('a database that opens late gets the work of this visit, and keeps that of earlier ones', async () => {
    await typeAt(['End'], '\nEarlier,180,180,1,1,1');
    await heading('9 players graded');
    await page.addInitScript(
      'if (!window.name) indexedDB.open = () => { throw new DOMException("", "UnknownError"); }',
    );
    await page.reload();
    await expectTexts(alert(), [expect.stringContaining('a reload will lose them')]);
    await typeAt(['End'], '\nLater,180,180,1,1,1');
    await page.evaluate('window.name = "open"; delete indexedDB.open');
    await expectTexts(alert(), []);
    await page.reload();
    await heading('Later');
    await page.getByText('Recent tables (1)').click();
    await page.getByRole('button', { name: 'Earlier' }).first().click();
    await heading('Earlier');
  });
});
