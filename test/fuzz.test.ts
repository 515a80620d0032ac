import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { InputError } from '../src/diagnostics/issues';
import { ERRORS, isQuestion, QUESTION_CODES } from '../src/diagnostics/codes';
import { ERROR_CODES } from '../src/server/errors';
import { fixture, fixturePath } from './support/files';
import { operations } from './support/operations';
import { seeded } from './support/random';
import { codesOf, send, serve, type TestServer } from './support/server';
import { ACCEPT_ALL, draft, olympiad, rps } from './support/services';

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000);
jest.setTimeout(120_000 + 100 * RUNS);

const PIECES = [
  ...'",;\t|\n\r \'-.%#=\\{}[]():$@!\0\ufeff\ud800é',
  '""',
  'sep=;\n',
  '1e999',
  '-0',
  '9'.repeat(30),
  'NA',
  'null',
  '__proto__',
  '...',
  'Score',
  'rock',
  '1,200',
];

/** Valid input with a few stretches cut, replaced or doubled. */
function mutated(originals: fc.Arbitrary<string>) {
  const edit = fc.tuple(
    fc.noBias(fc.nat()),
    fc.nat(12),
    fc.option(fc.oneof(fc.constantFrom('', ...PIECES), fc.string({ maxLength: 3 }))),
  );
  return fc.tuple(originals, fc.array(edit, { maxLength: 5 })).map(([original, edits]) =>
    edits.reduce((text, [position, length, piece]) => {
      const start = position % (text.length + 1);
      return (
        text.slice(0, start) +
        (piece ?? text.slice(start, start + 4 * length).repeat(2)) +
        text.slice(start + length)
      );
    }, original),
  );
}

const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(''));
const textsLike = (...samples: string[]) =>
  fc.oneof({ weight: 9, arbitrary: mutated(fc.constantFrom(...samples)) }, { weight: 1, arbitrary: noise });

const CASES = readdirSync(fixturePath('cases')).map((name) => fixture(`cases/${name}`));
/** An argument's name, a flag or a literal. */
const API_SYNTAX = /columns[.:]|where: |skipIncompleteRows|--(?:column|where|join|skip|names)|\bjoin[.:]/;

test.each([
  [
    'draft',
    textsLike(
      ...['scouting', 'excel-ru', 'incomplete'].map((name) => fixture(`draft-${name}.csv`)),
      ...CASES.filter((text) => /PTS|PPG/.test(text)),
      '1\n230 190 16 7 9',
    ),
    (text, options) =>
      draft.gradeText({
        text,
        ...options,
        skipIncompleteRows: true,
        join: text.includes('Season') ? { text: fixture('cases/join-combine.csv') } : undefined,
      }),
    (board) => board.playerPage({}).flatMap((player) => player.listRatings().map(({ value }) => value)),
  ],
  [
    'rps',
    textsLike(
      fixture('rps-log.tsv'),
      ...CASES.filter((text) => text.includes('rock')),
      '2\n1 4 4\n2 2 1',
      '1,1,4,4\n2,2,2,1',
    ),
    (text, options) => rps.scoreText({ text, ...options }),
    (scored) => scored.players.map(({ candies }) => candies),
  ],
  [
    'olympiad',
    textsLike(
      fixture('olympiad-results.csv'),
      ...CASES.filter((text) => /North|Север/.test(text)),
      '2\n1 1 1 2 2 2 2 1',
      'Rank;Team\n1;A\n2-3;B',
    ),
    (text, options) => olympiad.fromText({ text, ...options, skipIncompleteRows: true }),
    (solved) =>
      solved
        .provincePage({})
        .flatMap((own) => [...own.listPlaces(), ...(own.rivalPage({}) ?? []).map(({ number }) => number)]),
  ],
])(
  'the %s reader gives sound numbers or located issues, with plain summaries',
  (_, texts, read, numbersOf) => {
    fc.assert(
      fc.property(texts, fc.constantFrom({}, ACCEPT_ALL), (text, options) => {
        try {
          const answer = read(text, options);
          return (
            numbersOf(answer).every((value) => value >= 0 && value <= 270) &&
            answer.noticePage({}).every(({ summary }) => !API_SYNTAX.test(summary)) &&
            answer.csv.includes('(Umpire)')
          );
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          const lines = text.split(/\r\n?|\n/).length;
          const codes: readonly string[] =
            options === ACCEPT_ALL ? Object.keys(ERRORS) : [...Object.keys(ERRORS), ...QUESTION_CODES];
          return error.issues.every(
            // A question may be about no one line.
            ({ code, line = isQuestion(code) ? 1 : 0, summary, choices = [] }) =>
              codes.includes(code) &&
              line >= 1 &&
              line <= lines &&
              [{ summary }, ...choices].every((each) => !API_SYNTAX.test(each.summary)),
          );
        }
      }),
      seeded(5 * RUNS),
    );
  },
);

describe('the endpoint gives data or coded errors, and never a 500', () => {
  let server: TestServer;
  beforeAll(async () => (server = await serve({ workerThreads: 1, logLevel: 'error' })));

  function expectSound(reply) {
    expect(server.lines).toEqual([]);
    expect(reply.status).toBeLessThan(500);
    expect(reply.data ?? reply.errors).toBeDefined();
    for (const code of codesOf(reply) ?? []) expect(ERROR_CODES).toContain(code);
  }

  const oddJson = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.record({
      persistedQuery: fc.record({
        version: fc.constantFrom<unknown>(1, '1', null),
        sha256Hash: fc.jsonValue({ maxDepth: 1 }),
      }),
    }),
  );
  const requests = operations.chain((request) =>
    fc.oneof(
      mutated(fc.constant(request.query)).map((query) => ({ ...request, query })),
      fc
        .dictionary(fc.constantFrom('query', 'variables', 'operationName', 'extensions'), oddJson)
        .map((odd) => ({ ...request, ...odd })),
    ),
  );

  test('by POST', async () => {
    const bodies = fc.oneof(
      requests.map((request) => JSON.stringify(request)),
      mutated(operations.map((request) => JSON.stringify(request))),
    );
    const header = (valid: string) =>
      fc.oneof(
        fc.constant(valid),
        fc.constant(valid),
        mutated(fc.constant(valid)).map((text) => text.replace(/[^ -~]/g, '')),
      );
    const headers = fc.record({
      accept: header('application/json;q=0.9, */*'),
      'content-type': header('application/json; charset=utf-8'),
      'accept-encoding': header('gzip, br;q=0.5'),
    });
    await fc.assert(
      fc.asyncProperty(bodies, headers, fc.constantFrom(0, 0, 40_000), async (body, sent, padding) =>
        expectSound(await server.post(body + ' '.repeat(padding), sent)),
      ),
      seeded(RUNS),
    );
  });

  test('by GET', async () => {
    const searches = requests.map((request) =>
      String(
        new URLSearchParams(
          Object.entries(request).map(([name, value]) => [
            name,
            typeof value === 'string' ? value : JSON.stringify(value),
          ]),
        ),
      ),
    );
    await fc.assert(
      fc.asyncProperty(mutated(searches), async (search) =>
        expectSound(await send(`${server.url}?${search}`, {})),
      ),
      seeded(RUNS / 2),
    );
  });
});
