import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { execute, getIntrospectionQuery, getVariableValues, graphql, graphqlSync, parse } from 'graphql';
import { compileQuery } from 'graphql-jit';
import { buildSchema } from '../../src';
import { limitsOf } from '../../src/diagnostics/limits';
import * as header from '../../src/result/header';
import { METER, Meter } from '../../src/server/execute/limits/meter';
import { workOfValue } from '../../src/server/execute/limits/work';
import { Province } from '../../src/services/olympiad/province';
import * as numbers from '../../src/table/numbers';
import { ROOT } from '../support/files';
import { operations } from '../support/operations';
import { longTest, randomFrom, randomRanking, SEED, seeded, sortedRanking } from '../support/random';
import { aliased, codesOf, PLAYER, serve } from '../support/server';

afterEach(() => jest.restoreAllMocks());

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));
const passThrough = (_, next) => next();
const olympiad = (selection: string) =>
  `query ($v: [Int!]!) { olympiadAppeals(ranking: $v) { ${selection} } }`;
const draft = (selection: string) =>
  `query ($v: [DraftPlayerInput!]!) { draftCategory(players: $v) { ${selection} } }`;

describe('an answer passes a limit of exactly its size, and not one byte less', () => {
  const schema = buildSchema({}, { limits: true });
  function fits(source: string, variableValues: any, maxAnswerBytes: number) {
    const document = parse(source);
    const { coerced } = getVariableValues(
      schema,
      (document.definitions[0] as any).variableDefinitions,
      variableValues,
    );
    const contextValue = {};
    const meter = (contextValue[METER] = new Meter(limitsOf({ maxAnswerBytes }), coerced));
    execute({ schema, document, variableValues, contextValue });
    return !meter.exceeded;
  }

  test('for random operations', () => {
    let exact = 0;
    fc.assert(
      fc.property(operations, ({ query, variables }) => {
        const { data, errors } = graphqlSync({ schema, source: query, variableValues: variables });
        // At the root, a `__typename` and a field with a bad argument reach no resolver. The query's own size bounds them.
        const unresolved = errors
          ?.filter(({ message }) => message.startsWith('Argument '))
          .map(({ path }) => String(path));
        const charged = Object.entries(data ?? {}).filter(
          ([key, value]) => value !== 'Query' && !unresolved?.includes(key),
        );
        if (charged.length === 0) return;
        const size = bytesOf(Object.fromEntries(charged));
        expect(fits(query, variables, size - 1)).toBe(false);
        // An error can discard what was built and paid for.
        if (errors) return;
        expect(fits(query, variables, size)).toBe(true);
        exact++;
      }),
      seeded(1500),
    );
    expect(exact).toBeGreaterThan(seeded(1500).numRuns / 3);
  });

  const longName = Array.from({ length: 100 }, (_, row) => ({
    province: row === 40 ? '\u0001é'.repeat(5000) : `P${row}`,
    score: -row,
  }));
  test.each([
    [olympiad('provinces { number diplomas minimumAppeals }'), randomRanking(2000)],
    [olympiad('provinces(limit: 50) { appealAgainst(offset: 9) { name } }'), randomRanking(2000)],
    [
      draft('players { ratings { metric value band } promotions { metric band threshold category } }'),
      Array(300).fill(PLAYER),
    ],
    [
      'query ($v: [OlympiadResultInput!]!) { olympiadAppealsFromResults(results: $v) { provinces { appealAgainst { name } } } }',
      longName,
    ],
    [getIntrospectionQuery(), undefined],
  ])('for large answer %#, in the server', async (query, v) => {
    const size = bytesOf(graphqlSync({ schema, source: query, variableValues: { v } }).data);
    expect(size).toBeGreaterThan(40_000);
    const [exact, short] = [await serve({ maxAnswerBytes: size }), await serve({ maxAnswerBytes: size - 1 })];
    for (let run = 0; run < 2; run++) {
      expect(bytesOf((await exact.ask(query, { v })).data)).toBe(size);
      expect((await short.ask(query, { v })).errors).toMatchObject([
        { extensions: { limit: 'MAX_ANSWER_BYTES', requested: size } },
      ]);
    }
  });
});

longTest('100,000 players with ratings and promotions fit the default limits', async () => {
  const random = randomFrom(SEED);
  const v = Array.from({ length: 100_000 }, () => ({
    heightCm: 180 + random(50),
    wingspanCm: 190 + random(70),
    points: random(300) / 10,
    rebounds: random(100) / 10,
    assists: random(100) / 10,
  }));
  const query = draft(
    'players { number category ratings { metric value band } promotions { metric band threshold category } }',
  );
  const { errors, text } = await (await serve()).ask(query, { v });
  expect(errors).toBeUndefined();
  expect(text.length).toBeGreaterThan(50_000_000);
});

test('once a limit is passed, no more rows are worked out', async () => {
  const { ask } = await serve({ maxAnswerBytes: 60_000 });
  const list = jest.spyOn(Province.prototype, 'listPlaces');
  for (let run = 0; run < 2; run++) {
    list.mockClear();
    expect(codesOf(await ask(olympiad('provinces { places }'), { v: sortedRanking(4000) }))).toEqual([
      'LIMIT_EXCEEDED',
    ]);
    expect(list.mock.calls.length).toBeGreaterThan(0);
    expect(list.mock.calls.length).toBeLessThan(1000);
  }
});

test('an asynchronous field costs more, and passing a limit among them ends only the request', async () => {
  const { ask } = await serve({ maxWork: 100_000 }, { globalMiddlewares: [passThrough] });
  const query = olympiad('provinces { number name places }');
  for (let run = 0; run < 2; run++) {
    expect((await ask(query, { v: sortedRanking(1500) })).errors).toBeUndefined();
    expect(codesOf(await ask(query, { v: sortedRanking(3000) }))).toEqual(['LIMIT_EXCEEDED']);
  }
});

test('a variable that an argument holds many times is read only until the limit is passed', () => {
  const read = jest.fn(() => 'x');
  const item = Object.defineProperty({}, 'column', { enumerable: true, get: read });
  expect(workOfValue(Array(100).fill(Array(100).fill(item)), 500)).toBeGreaterThan(500);
  expect(read.mock.calls.length).toBeLessThan(500);
});

test("a table's groups share the header of their csv", async () => {
  const write = jest.spyOn(header, 'headerOf');
  const { data } = await (
    await serve()
  ).ask(
    'query ($text: String!) { olympiadAppealsByGroup(text: $text, groupBy: "Id") { csv groups { olympiad { csv } } } }',
    { text: 'Id,Team,Score\n1,A,2\n1,B,1\n2,A,1\n2,B,2' },
  );
  const { csv, groups } = data.olympiadAppealsByGroup;
  const [top, ...rows] = csv.split(/(?<=\n)/);
  expect(groups.map(({ olympiad }) => olympiad.csv)).toEqual([
    top + rows[0] + rows[1],
    top + rows[2] + rows[3],
  ]);
  expect(write).toHaveBeenCalledTimes(1);
});

test('twenty filters on a column fold its cells no more often than one', async () => {
  const { ask } = await serve();
  const fold = jest.spyOn(numbers, 'foldCell');
  const foldsFor = async (count: number) => {
    fold.mockClear();
    const { data } = await ask(
      'query ($text: String!, $where: [RowFilterInput!]) { olympiadAppealsFromText(text: $text, where: $where) { participantCount } }',
      {
        text: 'Team,Score,Note\nA,3,kept\nB,2,kept\nC,1,x',
        where: Array(count).fill({ column: 'Note', isNot: 'x' }),
      },
    );
    expect(data.olympiadAppealsFromText).toEqual({ participantCount: 2 });
    return fold.mock.calls.filter(([cell]) => cell === 'kept').length;
  };
  expect(await foldsFor(20)).toBe(await foldsFor(1));
});

describe('buildSchema with limits, in a server of your own', () => {
  const limited = (limits: any) => buildSchema({}, { limits });
  const ask = (schema, source: string, v?: unknown) => graphql({ schema, source, variableValues: { v } });
  const limitsIn = ({ errors }: any) =>
    errors?.map(({ extensions }) => `${extensions.code} ${extensions.limit}`);

  test('true is the defaults, and without it nothing is limited', async () => {
    const v = `100001 ${'1 2 4 '.repeat(100_001)}`;
    const source = 'query ($v: String!) { rpsTournamentFromText(text: $v) { roundCount } }';
    expect(limitsIn(await ask(limited(true), source, v))).toEqual(['LIMIT_EXCEEDED MAX_ROUNDS']);
    expect((await ask(buildSchema(), source, v)).data).toEqual({
      rpsTournamentFromText: { roundCount: 100_001 },
    });
  });

  test('every set of 25,000 provinces is refused with none listed', async () => {
    const list = jest.spyOn(Province.prototype, 'rivalPage');
    const result = await ask(
      limited(true),
      olympiad('provinces { appealAgainst { number } }'),
      randomRanking(25_000),
    );
    expect([limitsIn(result), result.data]).toEqual([
      ['LIMIT_EXCEEDED MAX_ANSWER_BYTES'],
      { olympiadAppeals: null },
    ]);
    expect(list).not.toHaveBeenCalled();
  });

  test('each use of an argument is charged, and each operation has a budget of its own', async () => {
    const schema = limited({ maxWork: 10_000 });
    const uses = (count: number) =>
      ask(
        schema,
        `query ($v: [Int!]!) { ${aliased(count, 'olympiadAppeals(ranking: $v) { quota }')} }`,
        sortedRanking(1000),
      );
    for (let run = 0; run < 3; run++) expect((await uses(2)).errors).toBeUndefined();
    const result = await uses(3);
    expect([limitsIn(result), result.data.a2]).toEqual([['LIMIT_EXCEEDED MAX_WORK'], null]);
  });

  test('a limit passed in the middle of a list is not an error for every row', async () => {
    const result = await ask(
      limited({ maxAnswerBytes: 155_000 }),
      olympiad('provinces { appealAgainst(limit: 1) { name } }'),
      sortedRanking(6000),
    );
    expect(result.errors.length).toBeLessThanOrEqual(2);
    expect(result.data).toEqual({ olympiadAppeals: null });
  });

  test('a limit passed while rows are pending does not end the process', () => {
    const script = `
      const schema = require('./dist').buildSchema({}, { limits: { maxWork: 1e5 }, globalMiddlewares: [(_, next) => next()] });
      const source = ${JSON.stringify(olympiad('provinces { number name places }'))};
      require('graphql').graphql({ schema, source, variableValues: JSON.parse(process.argv[1]) })
        .then(({ errors }) => console.log(errors.map(({ extensions }) => extensions.limit).join()));`;
    const args = ['--eval', script, JSON.stringify({ v: sortedRanking(3000) })];
    const { status, stdout } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
    expect([status, stdout]).toEqual([0, 'MAX_WORK\n']);
  });

  test('a host that compiles its queries is metered by what each request includes', async () => {
    const source =
      'query ($v: [Int!]!, $all: Boolean!) { olympiadAppeals(ranking: $v) { provinces { name @include(if: $all) } } }';
    const { query } = compileQuery(limited({ maxAnswerBytes: 5000 }), parse(source)) as any;
    expect(query(undefined, {}, { v: sortedRanking(1000), all: false }).errors).toBeUndefined();
    expect(limitsIn(query(undefined, {}, { v: sortedRanking(1000), all: true }))).toEqual([
      'LIMIT_EXCEEDED MAX_ANSWER_BYTES',
    ]);
  });
});
