import { draft, olympiad, refusal, rps, positionsOf } from '../support/services';

test('any white space separates numbers, and a byte-order mark is ignored', () => {
  const board = draft.gradeText({ text: '\ufeff2\r\n\r\n230\t190\u00a016 7 9\r205.5\n225 15 5 2 \n' });
  expect(board.playerPage({}).map(({ line, categoryCode }) => [line, categoryCode])).toEqual([
    [3, 0],
    [4, 2],
  ]);
});

test('a count of 0 is an empty result, and blank text is an error', () => {
  const text = '0';
  expect(
    [draft.gradeText({ text }), rps.scoreText({ text }), olympiad.fromText({ text })].map(
      (answer) => answer.contestOutput,
    ),
  ).toEqual(['', '0 0 0\n', '']);
  expect(positionsOf(() => rps.scoreText({ text: '\ufeff \n' }))).toEqual(['MISSING_VALUE 1']);
});

test('a wrong count gives both numbers', () => {
  expect(refusal(() => draft.gradeText({ text: '2\n200 200 1 1 1 200' })).issues).toMatchObject([
    {
      code: 'WRONG_COUNT',
      message:
        'Line 1, column 1: a count of 2 players must be followed by 10 numbers (5 each), got 6. Correct the count or the numbers after it.',
      line: 1,
      column: 1,
    },
  ]);
});

test.each(['-1', '0.25 1', '1e999 1 1 1 1', '999999999999 1 1 1 1'])('%j has no usable count', (text) => {
  expect(positionsOf(() => olympiad.fromText({ text }))[0]).toBe('WRONG_COUNT 1:1');
});

test('gesture code 3 is an error that lists the codes, beside a wrong count', () => {
  const { issues } = refusal(() => rps.scoreText({ text: '3\n1 2 4\n1 3 4' }));
  expect(issues.map(({ code }) => code)).toEqual(['WRONG_COUNT', 'UNKNOWN_GESTURE']);
  expect(issues[1].message).toBe(
    'Line 3, column 2: a gesture must be 1 (rock), 2 (scissors) or 4 (paper), got 3.',
  );
});

test('three codes on every line are rounds with no count', () => {
  expect(rps.scoreText({ text: '1 4 4\n\n2 2 1\n' }).contestOutput).toBe('0 1 3\n');
  expect(positionsOf(() => rps.scoreText({ text: '1 4 4 2 2 1' }))).toEqual(['WRONG_COUNT 1:1']);
});

test('values out of range and teams of the wrong size are found where they are', () => {
  expect(positionsOf(() => draft.gradeText({ text: '2\n81 200 1 1 1\n200 200 101 1 -1' }))).toEqual([
    'OUT_OF_RANGE 2:1',
    'OUT_OF_RANGE 3:3',
    'OUT_OF_RANGE 3:5',
  ]);
  expect(positionsOf(() => olympiad.fromText({ text: '2\n1 1 1 1 1\n2 2 1.5' }))).toEqual([
    'OUT_OF_RANGE 3:3',
    'WRONG_TEAM_SIZE 2:5',
    'WRONG_TEAM_SIZE 3:2',
  ]);
});

test('a typing slip in contest text is named, not taken for a table without headers', () => {
  expect(positionsOf(() => draft.gradeText({ text: '1\n230 19o 16 7 9' }))).toEqual(['UNREADABLE_VALUE 2:2']);
  expect(positionsOf(() => rps.scoreText({ text: '1\n1 x 4' }))).toEqual(['UNREADABLE_VALUE 2:2']);
  expect(positionsOf(() => olympiad.fromText({ text: '1\n1 1 l 1' }))).toEqual(['UNREADABLE_VALUE 2:3']);
});
