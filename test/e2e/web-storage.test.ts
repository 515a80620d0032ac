import { fixture } from '../support/files';
import {
  alert,
  button,
  checkEachPage,
  DRAFT_HEADER,
  expectTexts,
  heading,
  items,
  openTab,
  page,
  paste,
  region,
  rows,
  take,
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

async function reloadWithVersion2(saved: string) {
  for (const entry of JSON.parse(saved))
    await inDatabase('umpire', `put(${JSON.stringify(entry)}, '${entry[0]} ${entry[1]}')`);
  // As in a new browser tab.
  await page.evaluate("addEventListener('pagehide', () => sessionStorage.clear())");
  await page.reload();
}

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
    await button('Undo', region('Scouting table')).click();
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

  test('a full disk is told of, and what it refused is saved once there is room', async () => {
    await page.evaluate(`{
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
      window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
    }`);
    await paste(ONE);
    await expectTexts(alert(), [expect.stringContaining('a reload will lose them')]);
    await page.evaluate('makeRoom()');
    await button('Table').click();
    await expectTexts(alert(), []);
    await page.reload();
    await heading('1 player graded');
  });
});
