import { getNamedType, isLeafType, isRequiredArgument } from 'graphql';
import { buildSchema } from '../../src';
import { withAnswerCache } from '../../src/server/execute/answer-cache';
import { Pipeline } from '../../src/server/protocol/pipeline';
import { checkSettings } from '../../src/server/settings';
import { createServices } from '../../src/services/services';
import { serve } from '../support/server';
import { ACCEPT_ALL, questionCodes } from '../support/services';

const MB = 1_000_000;
const tableOf = (rows: number, mark = 'n') =>
  [
    'Name,Country,Score,Room',
    ...Array.from({ length: rows }, (_, at) => `${mark}${at},C${at % 7},${(at * 37) % 50},${20 + (at % 2)}`),
  ].join('\n');
const text = tableOf(40);

describe('kept answers', () => {
  const start = (bytes = 10 * MB, heapMb = 1024) => withAnswerCache(createServices(), bytes, heapMb);

  test('serve an equal request to each method for texts', () => {
    const { draft, rps, olympiad } = start();
    const log = 'A,B,C,Match\nrock,rock,paper,1';
    for (const ask of [
      () => draft.gradeText({ text: 'Name,Height,Wingspan,PPG,RPG,APG\nAda,200,210,12,4,5' }),
      () => rps.scoreText({ text: log }),
      () => rps.scoreTextByGroup({ text: log, groupBy: ['Match'] }),
      () => olympiad.fromText({ text }),
      () => olympiad.fromTextByGroup({ text, groupBy: ['Room'] }),
    ])
      expect(ask()).toBe(ask());
  });

  test.each([
    ['another text of the same length', { text: tableOf(40, 'm') }],
    ['another percentage', { diplomaPercent: 30 }],
    ['another column', { columns: { score: 'Room' } }],
    ['another filter', { where: [{ column: 'Room', is: ['20'] }] }],
  ])('do not serve %s', (_, change) => {
    const { olympiad } = start();
    olympiad.fromText({ text });
    const request = { text, ...change };
    expect(olympiad.fromText(request).id).toBe(createServices().olympiad.fromText(request).id);
  });

  test('do not serve a caller who has not accepted their questions', () => {
    const { olympiad } = start();
    const request = { text: text.replace('Room', 'Year') };
    olympiad.fromText({ ...request, ...ACCEPT_ALL });
    expect(questionCodes(() => olympiad.fromText(request))).toEqual(['SEVERAL_CONTESTS']);
  });

  test.each([
    ['their own limit', MB, 1024],
    ['a quarter of the heap', 100 * MB, 4],
  ])('give way to newer ones, and one over %s is not kept', (_, bytes, heapMb) => {
    const { olympiad } = start(bytes, heapMb);
    const ask = (rows: number) => olympiad.fromText({ text: tableOf(rows) });
    const first = ask(700);
    expect(ask(5000)).not.toBe(ask(5000));
    expect(ask(700)).toBe(first);
    ask(701);
    expect(ask(700)).not.toBe(first);
  });

  test('go after a minute, however often they are used', () => {
    jest.useFakeTimers({ doNotFake: ['performance'] });
    let now = 1;
    const clock = jest.spyOn(performance, 'now').mockImplementation(() => now);
    const wait = (ms: number) => ((now += ms), jest.advanceTimersByTime(ms));
    try {
      const { olympiad } = start();
      const first = olympiad.fromText({ text });
      wait(50_000);
      expect(olympiad.fromText({ text })).toBe(first);
      wait(11_000);
      expect(olympiad.fromText({ text })).not.toBe(first);
    } finally {
      clock.mockRestore();
      jest.useRealTimers();
    }
  });
});

test('change no reply, nor what it is charged', async () => {
  const [keeping, fresh] = await Promise.all([
    serve({ maxWork: 20_000 }),
    serve({ maxWork: 20_000, answerCacheBytes: 0 }),
  ]);
  const selections = [
    'id csv notices { code message } columns { role values }',
    'participants(search: "n1") { name place cell(column: "Room") }',
    'provinces(orderBy: NAME, descending: true) { name appealAgainst { name } }',
    'afterAppeals(against: [1]) { participantChanges { placeAfter } }',
    'afterAppeals(against: [99]) { quota }',
    'participants { province { participants { province { participants { province { participants { id } } } } } } }',
  ];
  for (const selection of [...selections, ...selections.toReversed()]) {
    const query = `query ($text: String!) { olympiadAppealsFromText(text: $text) { ${selection} } }`;
    expect((await keeping.ask(query, { text })).text).toBe((await fresh.ask(query, { text })).text);
  }
});

test.each([
  [1024, 1],
  [64, 2],
])(
  'with a heap of %d MB, a large table that is sent twice is judged %d times',
  async (workerHeapMb, count) => {
    const judged = jest.spyOn(
      jest.requireActual<any>('../../src/services/olympiad/olympiad.service'),
      'fromText',
    );
    const pipeline = new Pipeline(checkSettings({ workerHeapMb, workerThreads: 1 }), {}, () => {});
    await pipeline.apollo.start();
    const query = 'query ($text: String!) { olympiadAppealsFromText(text: $text) { quota } }';
    const body = Buffer.from(JSON.stringify({ query, variables: { text: tableOf(30_000) } }));
    const request = {
      id: '',
      method: 'POST',
      search: '',
      headers: { 'content-type': 'application/json' },
      body,
    };
    for (let run = 0; run < 2; run++) expect((await pipeline.answer({ ...request })).body).toContain('15000');
    expect(judged).toHaveBeenCalledTimes(count);
    judged.mockRestore();
  },
);

describe('two callers with the same request', () => {
  const spoil = (answer: any) =>
    answer?.quota ? Object.assign(answer, { quota: answer.quota + 1 }) : answer;
  const willResolveField = ({ source }) => void spoil(source);

  test.each([
    [
      'a service',
      {
        services: ({ olympiad }) => ({
          olympiad: { ...olympiad, fromText: (request) => spoil(olympiad.fromText(request)) },
        }),
      },
    ],
    ['a middleware', { globalMiddlewares: [async (_, next) => spoil(await next())] }],
    [
      'a plugin',
      {
        plugins: [
          { requestDidStart: async () => ({ executionDidStart: async () => ({ willResolveField }) }) },
        ],
      },
    ],
  ])('do not see what %s does to the answer for the other', async (_, extension) => {
    const server = await serve({}, extension);
    const quota = async () =>
      (
        await server.ask('query ($text: String!) { a: olympiadAppealsFromText(text: $text) { quota } }', {
          text,
        })
      ).data.a.quota;
    expect([await quota(), await quota()]).toEqual([21, 21]);
  });

  test("hand a team's code no object twice", async () => {
    const [owners, shared] = [new Map(), new Set()];
    const note = (value: any, context: object, field: string) => {
      if (typeof value !== 'object' || !value) return;
      if ((owners.get(value) ?? context) !== context) shared.add(field);
      owners.set(value, context);
      if (Array.isArray(value)) for (const item of value) note(item, context, field);
    };
    const watch = async ({ context, info }, next) => {
      const value = await next();
      note(value, context, `${info.parentType}.${info.fieldName}`);
      return value;
    };
    const server = await serve({}, { globalMiddlewares: [watch] });
    const types = buildSchema().getTypeMap();
    const everything = (type: any, depth: number): string =>
      Object.values<any>(type.getFields())
        .filter(({ args }) => !args.some(isRequiredArgument))
        .map(({ name, type }) => {
          const named = getNamedType(type);
          return isLeafType(named)
            ? name
            : depth > 0
              ? `${name} { __typename ${everything(named, depth - 1)} }`
              : '';
        })
        .join(' ');
    for (const [field, type, input] of [
      ['draftCategoryFromText', 'DraftBoard', 'Name,Height,Wingspan,PPG,RPG,APG\nAda,200,210,12,4,5'],
      ['rpsTournamentFromText', 'RpsTournament', '1 2 2 1'],
      ['rpsTournamentFromText', 'RpsTournament', 'A,B,C\nrock,rock,paper'],
      ['olympiadAppealsFromText', 'Olympiad', tableOf(8)],
      ['olympiadAppealsFromText', 'Olympiad', '1 1 1 1 1'],
    ]) {
      const query = `query ($input: String!) { a: ${field}(text: $input) { ${everything(types[type], 2)} } }`;
      for (let run = 0; run < 2; run++)
        expect((await server.ask(query, { input })).data.a).toHaveProperty('id');
    }
    expect([...shared]).toEqual([]);
  });
});
