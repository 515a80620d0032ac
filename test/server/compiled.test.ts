import { compilations, compiledCount } from '../support/compiled';
import fc from 'fast-check';
import { getOperationAST, getVariableValues, graphql, isEnumType, parse } from 'graphql';
import { buildSchema } from '../../src';
import { NO_LIMITS } from '../../src/diagnostics/limits';
import { variablesCheck } from '../../src/server/execute/limits/variables';
import { operations } from '../support/operations';
import { seeded } from '../support/random';
import { aliased, codesOf, serve, type TestServer } from '../support/server';

const schema = buildSchema();
const OLYMPIAD = 'olympiadAppeals(ranking: [1, 1, 1, 2, 2, 2, 2, 1])';
// These tests compile more forms than a host would without it.
process.execArgv.push('--no-compilation-cache');
let compiled: TestServer;
let plain: TestServer;
beforeAll(async () => ([compiled, plain] = [await serve(), await serve({ compileQueries: false })]));

/** Asks three times, since an operation is compiled only once it repeats, and compares the very bytes. */
async function expectSame(query: string, variables = {}, servers = [compiled, plain]) {
  const ask = async (server: TestServer) => {
    const { status, text, data, errors } = await server.ask(query, variables, { 'x-request-id': 'same' });
    return { status, text, data, errors };
  };
  const expected = await ask(servers[1]);
  for (let run = 0; run < 3; run++) expect(await ask(servers[0])).toEqual(expected);
  return expected;
}

test('random operations get the status, data and errors that graphql-js gives', async () => {
  const seen = { answered: 0, partial: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(operations, async ({ query, variables }) => {
      // The other form comes first, so that compiled code that ignored the conditions would be found out.
      const flipped = Object.entries(variables).map(([name, value]) => [
        name,
        typeof value === 'boolean' ? !value : value,
      ]);
      if (query.includes('@')) await expectSame(query, Object.fromEntries(flipped));
      const reply = await expectSame(query, variables);
      const bare = await graphql({ schema, source: query, variableValues: variables });
      expect(JSON.stringify(reply.data)).toBe(JSON.stringify(bare.data));
      expect(reply.status).toBe(bare.data === undefined ? 400 : 200);
      if (reply.status === 200)
        expect(reply.errors?.map(({ path }) => path)).toEqual(bare.errors?.map(({ path }) => path));
      expect(codesOf(reply) ?? []).not.toContain('INTERNAL_SERVER_ERROR');
      seen[!reply.errors ? 'answered' : reply.status === 200 ? 'partial' : 'refused']++;
    }),
    seeded(600),
  );
  const { numRuns } = seeded(600);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(numRuns / 30);
  expect(compiledCount()).toBeGreaterThan(numRuns / 3);
});

test('only what repeats is compiled, once, and the setting turns it off', async () => {
  const query = '{ once: __typename }';
  for (let run = 0; run < 3; run++) await plain.ask(query);
  await compiled.ask(query);
  expect(compilations).toHaveBeenCalledTimes(0);
  for (let run = 0; run < 3; run++) await compiled.ask(query);
  expect(compilations).toHaveBeenCalledTimes(1);
});

describe('what frontends write is compiled', () => {
  const ranOnlyCompiled = async (query: string, variables: object) => {
    const { data } = await expectSame(query, variables);
    const spies = compilations.mock.results.map(({ value }) => jest.spyOn(value, 'query').mockClear());
    await compiled.ask(query, variables);
    expect(spies.flatMap(({ mock }) => mock.results.map(({ value }) => value))).toEqual([{ data }]);
    return data.olympiadAppeals;
  };

  test('conditions, in one form for each combination', async () => {
    const query = `query ($a: Boolean!, $b: Boolean = false) { ${OLYMPIAD} {
      provinceCount @include(if: $a) ...F @skip(if: $a) ...F @include(if: $b) ... @skip(if: true) { id }
    } } fragment F on Olympiad { quota }`;
    for (let round = 0; round < 2; round++) {
      expect(await ranOnlyCompiled(query, { a: true, b: true })).toEqual({ provinceCount: 2, quota: 4 });
      expect(await ranOnlyCompiled(query, { a: true })).toEqual({ provinceCount: 2 });
      expect(await ranOnlyCompiled(query, { a: false })).toEqual({ quota: 4 });
    }
    expect(compiledCount()).toBe(3);
    expect(codesOf(await expectSame(query, { a: true, b: null }))).toEqual(['BAD_USER_INPUT']);
  });

  test.each([
    [['--no-compilation-cache'], 129],
    [[], 100],
  ])('a bounded number of forms, in a host that was started with %j', async (flags, count) => {
    const started = jest.replaceProperty(process, 'execArgv', flags);
    const server = await serve();
    started.restore();
    const names = [...'abcdefg'];
    const query = `query (${names.map((name) => `$${name}: Boolean!`)}) { ${names.map((name) => `${name}: __typename @skip(if: $${name})`)} }`;
    for (const form of [...Array(128).keys(), 127, 0]) {
      const variables = Object.fromEntries(names.map((name, bit) => [name, Boolean((form >> bit) & 1)]));
      for (let run = 0; run < 2; run++) await server.ask(query, variables);
    }
    expect(compiledCount()).toBe(count);
  });

  test('snake_case names', async () => {
    const query = `query ($page_size: Int) { ${OLYMPIAD} { province_count: provinceCount province: provinces(limit: $page_size) { its_number: number } } }`;
    expect(await ranOnlyCompiled(query, { page_size: 1 })).toEqual({
      province_count: 2,
      province: [{ its_number: 1 }],
    });
  });

  test('variables inside a list or an object', async () => {
    const query = `query ($n: Int = 2) { ${OLYMPIAD} { afterAppeals(against: [$n]) { places(province: 1) } } }`;
    expect((await ranOnlyCompiled(query, {})).afterAppeals.places).toEqual([1, 2, 3, 4]);
    expect((await ranOnlyCompiled(query, { n: 1 })).afterAppeals.places).toBeNull();
    expect(codesOf(await expectSame(query, { n: null }))).toEqual(['BAD_USER_INPUT']);
  });
});

describe('where graphql-jit differs or blows up', () => {
  test('a long list of wrongly typed values', async () => {
    const query = 'query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { quota } }';
    await expectSame(query, { ranking: [] });
    const { errors } = await expectSame(query, { ranking: Array(1_000_000).fill('1') });
    expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT', issueCount: 1_000_000 } }]);
  });

  test('fragments that multiply', async () => {
    const query = `{ ${aliased(22, 'olympiadAppeals(ranking: []) { ...A }')} }
      fragment A on Olympiad { ${aliased(22, 'provinces { ...B }')} }
      fragment B on OlympiadProvince { ${aliased(22, 'appealAgainst { ...C }')} }
      fragment C on OlympiadRival { ${aliased(22, 'number')} }`;
    expect((await expectSame(query)).data.a21.a21).toEqual([]);
    expect(compilations).not.toHaveBeenCalled();
  });

  test('a required variable with a default, left out', async () => {
    const { data } = await expectSame(
      `query ($o: Int! = 1) { ${OLYMPIAD} { provinces(offset: $o) { number } } }`,
    );
    expect(data.olympiadAppeals.provinces).toEqual([{ number: 2 }]);
  });

  test('strings that look like code', async () => {
    const names = ['${globalThis.hit = 1}', '"+(globalThis.hit = 1)+"', "\\'`\u2028"];
    const { data } = await expectSame(
      `{ rpsTournament(rounds: [], names: ${JSON.stringify(names)}) { players { name } } }`,
    );
    expect(data.rpsTournament.players.map(({ name }) => name)).toEqual(names);
  });

  test.each(['b_a', 'b_idx0_all_a'])('the alias %s, which runs together with a path', async (alias) => {
    await expectSame(
      `{ a: ${OLYMPIAD} { b: provinces { number } all: provinces { b: places } } ${alias}: ${OLYMPIAD} { quota } }`,
    );
    expect(compiledCount()).toBe(1);
  });

  test('an alias that every object has', async () => {
    const { data } = await expectSame(
      `{ a: ${OLYMPIAD} { b: provinces { number } } a_b: ${OLYMPIAD} { __proto__: quota } }`,
    );
    expect(Object.entries(data.a_b)).toEqual([['__proto__', 4]]);
  });

  test.each([
    ['throws', () => null.boom],
    ['has a getter that throws', () => Object.defineProperty({}, 'roundCount', { get: () => null.boom })],
    ['returns null for a required field', () => ({ roundCount: null })],
    ['returns a value of the wrong type', () => ({ roundCount: 1.5 })],
  ])('a service that %s', async (_, score) => {
    const servers = [
      await serve({}, { services: { rps: { score } } }),
      await serve({ compileQueries: false }, { services: { rps: { score } } }),
    ];
    const reply = await expectSame(
      `{ rpsTournament(rounds: []) { roundCount } ${OLYMPIAD} { quota } }`,
      {},
      servers,
    );
    expect([codesOf(reply), reply.data.olympiadAppeals]).toEqual([['INTERNAL_SERVER_ERROR'], { quota: 4 }]);
    expect(compilations).toHaveBeenCalled();
  });
});

test("the schema's enums need no serialising, as compiled code assumes", () => {
  const values = Object.values(schema.getTypeMap())
    .filter(isEnumType)
    .flatMap((type) => type.getValues());
  expect(values.map(({ value }) => value)).toEqual(values.map(({ name }) => name));
});

test('a default is filled in without copying the other variables', () => {
  const operation = getOperationAST(parse('query ($list: [Int!]!, $flag: Boolean = true) { __typename }'));
  const list = [1, 2];
  const variables = variablesCheck(schema, operation, NO_LIMITS)({ list });
  expect([variables.flag, variables.list === list]).toEqual([true, true]);
});

test('the check of variables accepts exactly what graphql-js does', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom<unknown>(
        null,
        0,
        -0,
        1.5,
        2 ** 31 - 1,
        2 ** 31,
        -(2 ** 31),
        Infinity,
        '1',
        'ROCK',
        'toString',
        true,
        {},
        { low: 1, high: 2 },
      ),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('low', 'high', 'points', 'constructor'), tie('value'), { maxKeys: 2 }),
    ),
  }));
  const types = fc.constantFrom(
    'Int',
    'Int!',
    'Float!',
    'String',
    'Boolean!',
    '[Int!]!',
    '[[Float]]',
    '[RpsGesture]',
    'DraftRubricInput',
    '[DraftRangeInput!]',
  );
  fc.assert(
    fc.property(types, fc.option(value, { nil: undefined }), (type, v) => {
      const operation = getOperationAST(parse(`query ($v: ${type}) { __typename }`));
      const variables = v === undefined ? {} : { v };
      const check = () => variablesCheck(schema, operation, NO_LIMITS)(variables);
      if (getVariableValues(schema, operation.variableDefinitions, variables).errors)
        expect(check).toThrow(/^v/);
      else expect(check).not.toThrow();
    }),
    seeded(4000),
  );
});
