import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ERRORS, QUESTION_CODES } from '../src/diagnostics/codes';
import { ERROR_CODES } from '../src/server/errors';
import { EXAMPLE_NAMES, readExample } from '../src/server/examples';
import { umpire } from './support/command';
import { blocksOf } from './support/docs';
import { fixture, readProjectFile, ROOT } from './support/files';
import { deadLinks, pagesIn } from './support/links';
import { serve, type TestServer } from './support/server';

let server: TestServer;
beforeAll(async () => (server = await serve()));

const PAGES = pagesIn(ROOT);

// The JSON after a query is its reply if it has `data`, and otherwise its variables.
// The page on extending needs its examples' code, so test/hosts runs it.
test.each(
  PAGES.filter((page) => !page.endsWith('extending.md')).flatMap((page) => blocksOf(page, 'graphql')),
)('query %# runs as $page shows it', async ({ code, json }) => {
  const { data, errors } = await server.ask(code, json?.data ? {} : json);
  expect({ data, errors }).toMatchObject(json?.data ? json : { data: expect.any(Object), errors: undefined });
});

test("the README's curl line gets the reply that it shows", async () => {
  const { code, json } = blocksOf('README.md', 'sh').find((block) => block.code.startsWith('curl'));
  expect(JSON.parse((await server.post(/-d '(.*)'/.exec(code)[1])).text)).toEqual(json);
});

test('the line that sends a file has a working query', async () => {
  const [, query, file] = /query: "(.*)"}' \\\n\s+test\/fixtures\/(\S+)/.exec(
    readProjectFile('docs/input-files.md'),
  );
  expect((await server.ask(query, { text: fixture(file) })).data.draftCategoryFromText.players).toHaveLength(
    4,
  );
});

test('the explorers show exactly the operations in examples/', () => {
  expect(readdirSync(join(ROOT, 'examples/operations')).sort()).toEqual(
    EXAMPLE_NAMES.flatMap((name) => [`${name}.graphql`, `${name}.json`]).sort(),
  );
});

test.each(EXAMPLE_NAMES)('the example %s runs, and the queries page links to it', async (name) => {
  const { query, variables } = readExample(name);
  const { data, errors } = await server.ask(query, JSON.parse(variables));
  expect({ data, errors }).toMatchObject({ data: expect.any(Object), errors: undefined });
  expect(readProjectFile('docs/queries.md')).toContain(`(../examples/operations/${name}.graphql)`);
});

test('the errors page lists exactly the codes that exist', () => {
  const listed = [...readProjectFile('docs/errors.md').matchAll(/^\| `([A-Z_]+)`/gm)].map(([, code]) => code);
  expect(new Set(listed)).toEqual(new Set([...ERROR_CODES, ...Object.keys(ERRORS)]));
});

test('the page on questions lists exactly those that exist, and the three warnings', () => {
  const listed = [...readProjectFile('docs/warnings.md').matchAll(/^\| `([A-Z_]+)`/gm)].map(
    ([, code]) => code,
  );
  expect(listed).toEqual([...QUESTION_CODES, 'DEFAULT_NAMES', 'NO_ROWS', 'RESULT_DIFFERS']);
});

test.each([
  ['docs/warnings.md', 'stderr'],
  ['docs/command.md', 'stdout'],
])('the first command of %s prints what it shows', (page, stream) => {
  const [[command], [output]] = ['sh', 'text'].map((language) => blocksOf(page, language));
  expect(umpire(command.code.trim().split(' ').slice(1), { cwd: ROOT })[stream].trim()).toBe(
    output.code.trim(),
  );
});

test("the clients' recipe takes choices until there is an answer", async () => {
  const { code } = blocksOf('docs/clients.md', 'js').find((block) => block.code.includes('choice.arguments'));
  const judge = new Function(`${code}; return judge;`)();
  const text = `${fixture('cases/two-years.csv')}2031,Ida,Southia,,5\n2031,Jo (guest),Hostia,4,5`;
  const pick = jest.fn((issues) => issues[0].choices[0]);
  const { groups } = await judge(server.ask, pick, { text });
  expect(pick.mock.calls.map(([[issue]]) => issue.code)).toEqual([
    'MISSING_VALUE',
    'SEVERAL_CONTESTS',
    'UNRANKED_ROWS',
  ]);
  expect(groups.map(({ olympiad }) => olympiad.diplomaCount)).toEqual([2, 2]);
});

test('every link to a file leads to one', () => {
  expect(deadLinks(ROOT)).toEqual([]);
});
