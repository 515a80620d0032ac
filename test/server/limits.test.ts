import { getIntrospectionQuery } from 'graphql';
import * as standing from '../../src/core/olympiad/standing';
import * as olympiadService from '../../src/services/olympiad/olympiad.service';
import { Province } from '../../src/services/olympiad/province';
import { randomRanking, sortedRanking } from '../support/random';
import { aliased, codesOf, PLAYER, serve, type TestServer } from '../support/server';
import { startUpload } from '../support/upload';

let server: TestServer;
beforeAll(async () => (server = await serve()));
afterEach(() => jest.restoreAllMocks());

const ranking = randomRanking(25_000);
const olympiad = (selection: string) =>
  `query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { ${selection} } }`;

function expectRefused(reply, limit: string, status = 400) {
  expect([reply.status, reply.data]).toEqual([status, undefined]);
  expect(reply.errors).toMatchObject([
    { message: expect.stringContaining(limit), extensions: { code: 'LIMIT_EXCEEDED', limit } },
  ]);
  expect(reply.errors[0].extensions.requested).toBeGreaterThan(reply.errors[0].extensions.max);
}

test('a body over 16 MiB is 413, and the error names the limit, the amount and the way out', async () => {
  const reply = await server.post(Buffer.alloc(17 * 2 ** 20, ' '));
  expectRefused(reply, 'MAX_BODY_BYTES', 413);
  expect(reply.errors[0].message).toBe(
    'The request asks for 17,825,792 bytes of body, and MAX_BODY_BYTES allows 16,777,216. Leave out what is not needed, or run "umpire solve" on your own machine.',
  );
});

test('a client that asked to close can finish sending before it reads the 413', async () => {
  const { status } = await (await startUpload(server.url, ' '.repeat(17 * 2 ** 20))).finish();
  expect(status).toBe(413);
});

test('deep JSON is refused, and brackets in a string are not nesting', async () => {
  expectRefused(await server.post('['.repeat(1_000_000)), 'MAX_NESTING_DEPTH');
  expect((await server.ask('{ __typename }', { unused: `\\"${'['.repeat(1000)}` })).data).toEqual({
    __typename: 'Query',
  });
});

test('query text is limited in bytes, tokens and depth', async () => {
  const inline = await server.ask(`{ olympiadAppeals(ranking: [${randomRanking(5000)}]) { quota } }`);
  expectRefused(inline, 'MAX_QUERY_TOKENS');
  expect(inline.errors[0].message).toContain('as variables');
  expectRefused(await server.ask(`{ __typename } #${'x'.repeat(300_000)}`), 'MAX_QUERY_BYTES');
  expectRefused(await server.ask(`{ a(b: ${'['.repeat(5000)} ?`), 'MAX_NESTING_DEPTH');
});

test('full introspection and a long hand-written operation pass', async () => {
  const everything = {
    descriptions: true,
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
  };
  expect((await server.ask(getIntrospectionQuery(everything))).errors).toBeUndefined();
  const player = JSON.stringify(PLAYER, null, 2).replaceAll('"', '');
  const query = `{ draftCategory(players: [${Array(300).fill(player)}]) { ${aliased(50, 'players(limit: 1) {\n name\n ratings { band }\n }\n')} } }`;
  expect((await server.ask(query)).errors).toBeUndefined();
});

describe('players, rounds and participants are counted in every form', () => {
  let small: TestServer;
  beforeAll(async () => (small = await serve({ maxPlayers: 2, maxRounds: 2, maxParticipants: 8 })));
  const fromText = (field: string, head: (count: number) => string, row: string) => (count: number) =>
    small.ask(`query ($text: String!) { ${field}FromText(text: $text) { __typename } }`, {
      text: head(count) + row.repeat(count),
    });

  test.each([
    [
      'MAX_PLAYERS',
      (n) =>
        small.ask('query ($p: [DraftPlayerInput!]!) { draftCategory(players: $p) { __typename } }', {
          p: Array(n).fill(PLAYER),
        }),
    ],
    ['MAX_PLAYERS', fromText('draftCategory', String, ' 200 200 1 1 1')],
    ['MAX_PLAYERS', fromText('draftCategory', () => 'Ht,Wingspan,PTS,REB,AST', '\n200,200,1,1,1')],
    [
      'MAX_ROUNDS',
      (n) =>
        small.ask(
          `{ rpsTournament(rounds: [${'{first: ROCK, second: ROCK, third: ROCK}'.repeat(n)}]) { __typename } }`,
        ),
    ],
    ['MAX_ROUNDS', fromText('rpsTournament', () => '', '1 2 4\n')],
    ['MAX_ROUNDS', fromText('rpsTournament', () => 'A,B,C', '\nr,p,s')],
    ['MAX_PARTICIPANTS', (n) => small.ask(olympiad('quota'), { ranking: sortedRanking(n) })],
    ['MAX_PARTICIPANTS', fromText('olympiadAppeals', (n) => `${n} ${sortedRanking(n).join(' ')}`, '')],
    ['MAX_PARTICIPANTS', fromText('olympiadAppeals', () => 'Team,Score', '\nA,4\nB,3\nC,2\nD,1')],
  ])('%s, form %#', async (limit, ask) => {
    expect((await ask(2)).errors).toBeUndefined();
    expectRefused(await ask(3), limit);
  });
});

describe('work is summed over the operation', () => {
  test('aliases cannot multiply a variable, even through fragments', async () => {
    const solve = jest.spyOn(olympiadService, 'fromRanking');
    expectRefused(
      await server.ask(
        `query ($ranking: [Int!]!) { ${aliased(120, 'olympiadAppeals(ranking: $ranking) { quota }')} }`,
        { ranking },
      ),
      'MAX_WORK',
    );
    expect(solve).toHaveBeenCalledTimes(99);
    const nested = `query ($ranking: [Int!]!) { ${aliased(12, 'olympiadAppeals(ranking: [1, 1, 1, 1]) { ...F }')} }
      fragment F on Olympiad { ${aliased(12, 'afterAppeals(against: $ranking) { quota }')} }`;
    expectRefused(await server.ask(nested, { ranking }), 'MAX_WORK');
  });

  test('nor afterAppeals, and none of them is worked out', async () => {
    const remove = jest.spyOn(standing, 'standingOf');
    expectRefused(
      await server.ask(olympiad(aliased(500, 'afterAppeals(against: 1) { changes { number } }')), {
        ranking,
      }),
      'MAX_WORK',
    );
    expect(remove).not.toHaveBeenCalled();
  });

  test.each([
    ['repeated fields', `{ ${'__typename '.repeat(9000)} }`],
    [
      'doubling fragments',
      `{ __schema { ...F0 } } ${Array.from({ length: 60 }, (_, n) => `fragment F${n} on __Schema { ...F${n + 1} ...F${n + 1} }`).join(' ')}`,
    ],
  ])('%s are refused before validation', async (_, query) => {
    expectRefused(await server.ask(query), 'MAX_WORK');
  });
});

describe('the answer is priced before it is built', () => {
  test('every set of 25,000 provinces is refused with none listed, and a page of them passes', async () => {
    const list = jest.spyOn(Province.prototype, 'rivalPage');
    for (let run = 0; run < 3; run++) {
      expectRefused(
        await server.ask(olympiad('provinces { appealAgainst { number } }'), { ranking }),
        'MAX_ANSWER_BYTES',
      );
    }
    expect(list).not.toHaveBeenCalled();
    const page = await server.ask(olympiad('provinces(limit: 20) { appealAgainst { number } }'), { ranking });
    expect(page.data.olympiadAppeals.provinces).toHaveLength(20);
  });

  test('the three-field list of 250,000 provinces passes', async () => {
    const { data } = await server.ask(olympiad('provinces { number diplomas minimumAppeals }'), {
      ranking: randomRanking(250_000),
    });
    expect(data.olympiadAppeals.provinces).toHaveLength(250_000);
  });

  test('long names and long aliases count', async () => {
    const results = Array.from({ length: 400 }, (_, row) => ({
      province: row === 0 ? 'x'.repeat(1e6) : `P${row}`,
      score: row === 0 ? 1 : -row,
    }));
    const query = (field: string) =>
      `query ($results: [OlympiadResultInput!]!) { olympiadAppealsFromResults(results: $results) { provinces { appealAgainst { ${field} } } } }`;
    expect((await server.ask(query('number'), { results })).errors).toBeUndefined();
    expectRefused(await server.ask(query('name'), { results }), 'MAX_ANSWER_BYTES');
    expectRefused(await server.ask(query(`${'x'.repeat(10_000)}: number`), { results }), 'MAX_ANSWER_BYTES');
  });

  test('so do introspection aliases', async () => {
    const query = `{ ${aliased(30, '__schema { ...S }')} } fragment S on __Schema { ${aliased(30, 'types { ...T }')} }
      fragment T on __Type { fields { ${aliased(30, 'description')} } }`;
    expectRefused(await server.ask(query), 'MAX_ANSWER_BYTES');
  });
});

describe('the rate limit', () => {
  const statuses = async ({ ask }: TestServer, addresses: string[]) => {
    const seen = [];
    for (const address of addresses)
      seen.push((await ask('{ __typename }', {}, { 'x-forwarded-for': address })).status);
    return seen;
  };

  test('answers 429 with Retry-After, ignores forwarded addresses, and spares the health checks', async () => {
    const limited = await serve({ rateLimitPerMinute: 2 });
    expect(await statuses(limited, ['192.0.2.1', '192.0.2.2', '192.0.2.3'])).toEqual([200, 200, 429]);
    const reply = await limited.ask('{ __typename }', {}, { origin: 'http://localhost:5173' });
    expect(codesOf(reply)).toEqual(['RATE_LIMITED']);
    expect(reply.errors[0].extensions.retryAfter).toBeGreaterThan(0);
    expect(reply.headers.get('retry-after')).toBe(String(reply.errors[0].extensions.retryAfter));
    expect(reply.headers.get('access-control-allow-origin')).toBe('http://localhost:5173');
    for (const path of ['healthz', 'readyz', 'metrics'])
      expect((await fetch(`${limited.origin}/${path}`)).status).toBe(200);
  });

  test('behind a trusted proxy counts the address that the proxy saw', async () => {
    const limited = await serve({ rateLimitPerMinute: 1, trustProxy: ['loopback'] });
    expect(await statuses(limited, ['192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.1'])).toEqual([
      200, 200, 429,
    ]);
  });

  test.each([
    ['192.0.2.1:5000', '192.0.2.1:5001', '192.0.2.2:5000'],
    ['192.0.2.1', '[::ffff:192.0.2.1]:80', '192.0.2.10'],
    ['[2001:db8::1]:5000', '2001:db8::2', '2001:db8:0:1::1'],
  ])('%s shares its bucket with %s, and not with %s', async (first, same, other) => {
    const limited = await serve({ rateLimitPerMinute: 1, trustProxy: ['loopback'] });
    expect(await statuses(limited, [first, same, other])).toEqual([200, 429, 200]);
  });
});

test('a stalled upload times out', async () => {
  const impatient = await serve({ uploadTimeoutMs: 300 });
  const reply = await (await startUpload(impatient.url, '{"query":"{__typename}"}')).reply;
  expect([reply.status, codesOf(reply)]).toEqual([408, ['LIMIT_EXCEEDED']]);
  expect(impatient.lines.filter(({ level }) => level === 'error')).toEqual([]);
});
