import { GraphQLError } from 'graphql';
import { withAnswerCache } from '../../src/server/answer-cache';
import { createServices } from '../../src/services/services';
import { codesOf, serve } from '../support/server';
import { ACCEPT_ALL, questionCodes } from '../support/services';

const MB = 1_000_000;
const tableOf = (rows: number, mark = 'n') =>
  [
    'Name,Country,Score,Room',
    ...Array.from({ length: rows }, (_, at) => `${mark}${at},C${at % 7},${(at * 37) % 50},${20 + (at % 2)}`),
  ].join('\n');
const text = tableOf(40);

describe('kept answers', () => {
  const start = (bytes = 10 * MB) => withAnswerCache(createServices(), bytes);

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

  test('give way to newer ones, and one that is too large is not kept', () => {
    const { olympiad } = start(MB);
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
  [{}, 1],
  [{ answerCacheBytes: 0 }, 2],
])("lie beneath a team's checks: with %j, %d answers are made", async (settings, count) => {
  const answers = new Set();
  const server = await serve(settings, {
    context: ({ headers }: any) => ({ user: headers.user }),
    services: ({ olympiad }: any) => ({
      olympiad: {
        ...olympiad,
        fromText(request: object, { user }: any) {
          if (!user) throw new GraphQLError('Sign in.', { extensions: { code: 'FORBIDDEN' } });
          const answer = olympiad.fromText(request);
          answers.add(answer);
          return answer;
        },
      },
    }),
  });
  const ask = (headers: object) =>
    server.ask(
      'query ($text: String!) { olympiadAppealsFromText(text: $text) { quota } }',
      { text },
      headers,
    );
  const replies = [await ask({ user: 'a' }), await ask({}), await ask({ user: 'b' })];
  expect(replies.map(codesOf)).toEqual([undefined, ['FORBIDDEN'], undefined]);
  expect(answers.size).toBe(count);
});
