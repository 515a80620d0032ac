import { csvCase } from '../support/files';
import {
  ACCEPT_ALL,
  choicesOf,
  diplomasOf,
  grade,
  lines,
  noticesOf,
  olympiad,
  questionCodes,
  questionsOf,
  refusal,
  solve,
  warningCodes,
} from '../support/services';

const severities = (answer, code: string) => noticesOf(answer, code).map(({ severity }) => severity);

/** The severity of each notice with this code, once it is accepted. Just the warnings among them must have been asked. */
function gravity(read, text: string, code: string, options: any = {}) {
  const found = severities(read(text, { ...options, accept: [code, ...(options.accept ?? [])] }), code);
  expect(questionCodes(() => read(text, options))).toEqual(
    found.filter((each) => each === 'WARNING').map(() => code),
  );
  return found;
}

const adviceIn = (issue) => choicesOf(issue)[0];

describe('a doubt that changes nothing is an ordinary notice', () => {
  test('in ranks that break a tie', () => {
    const at = (diplomaPercent: number) =>
      gravity(solve, csvCase('harmless-tiebreak'), 'RANK_DISAGREES', {
        diplomaPercent,
        accept: ['UNEARNED_DIPLOMAS'],
      });
    expect([at(50), at(85)]).toEqual([['INFO'], ['WARNING']]);
  });

  test('unless only a count of appeals changes', () => {
    const text = 'Rank,Team,Score / 1,A,9 / 2,A,8 / 3,B,7 / 4,C,7';
    expect(diplomasOf(solve(text, ACCEPT_ALL))).not.toBe(
      diplomasOf(solve(text, { columns: { rank: 'Rank' } })),
    );
    expect(questionCodes(() => solve(text))).toEqual(['RANK_DISAGREES']);
  });

  test.each([
    ['Team,Score,Final score / A,9,90 / B,8,80', 'INFO'],
    ['Team,Score,Final score / A,9,90 / B,8,', 'WARNING'],
    ['Team,Score,Final score,Last score / A,9,90,1 / B,8,80,2', 'WARNING'],
    ['Region,Country name,Score / Europe,A,9 / Asia,B,8', 'INFO'],
  ])('in %s it is %s', (text, severity) => {
    expect(gravity(solve, text, 'OTHER_COLUMN_FITS')).toEqual([severity]);
  });

  test('in each group', () => {
    const text = lines('Year,Team,Score,Final score / 1,A,9,2 / 1,B,8,1 / 2,A,2,9 / 2,B,1,8');
    expect(severities(olympiad.fromTextByGroup({ text, groupBy: ['Year'] }), 'OTHER_COLUMN_FITS')).toEqual([
      'INFO',
    ]);
  });

  test("in a draft, by the caller's own ranges", () => {
    expect(severities(grade(csvCase('second-source')), 'OTHER_COLUMN_FITS')).toEqual([
      'INFO',
      'INFO',
      'INFO',
    ]);
    const rubric = { points: { low: 10, high: 18.15 } };
    expect(gravity(grade, csvCase('second-source'), 'OTHER_COLUMN_FITS', { rubric })).toEqual([
      'WARNING',
      'INFO',
      'INFO',
    ]);
  });

  test('unless two columns change a category together', () => {
    const text = 'Ht,Wingspan,PTS,REB,AST,site_ppg,site_rpg / 210,190,14,3,1,16.5,5.5';
    expect(questionCodes(() => grade(text))).toEqual(['OTHER_COLUMN_FITS', 'OTHER_COLUMN_FITS']);
  });
});

describe('rows that may not count', () => {
  const withColumn = (header: string, mark: string, usual = '') =>
    `Team,Score,${header} / Northia,9,${mark} / Northia,8,${usual} / Southia,7,${usual} / Southia,6,${usual} / Northia,5,${usual}`;

  test.each([
    csvCase('disqualified'),
    csvCase('unofficial'),
    withColumn('Note', 'DSQ (phone)'),
    withColumn('Примечание', 'вне конкурса'),
    withColumn('Name', 'Ada (guest)'),
    withColumn('Official', 'no', 'yes'),
    withColumn('Official', '', 'x'),
    withColumn('Unofficial', '*'),
    withColumn('Примечание', 'участвует вне конкурса'),
    withColumn('Is guest?', '1', '0'),
    withColumn('Вне конкурса', 'да'),
    'Rank,Team,Score,Status / Guest,Northia,9,guest / 1,Northia,8, / 2,Southia,7, / 3,Southia,6, / 4,Northia,5,',
  ])('get one question, whose filter leaves them out: %j', (text) => {
    const questions = questionsOf(() => solve(text));
    expect(questions).toMatchObject([{ code: 'UNRANKED_ROWS', line: 2 }]);
    const mended = solve(text, adviceIn(questions[0]));
    expect([diplomasOf(mended), warningCodes(mended)]).toEqual(['Northia 1/-, Southia 1/-', []]);
  });

  test.each([
    withColumn('Surname', 'Guest'),
    withColumn('Coach', 'Tom Guest'),
    withColumn('Lodging', 'Guest house'),
    withColumn('Official language', 'no', 'yes'),
    'Place,Team,Score / I,A,9 / II,B,8 / II,A,8 / III,B,6 / ,A,1',
    withColumn('School', 'Guestling High'),
    withColumn('Status', 'unofficial', 'unofficial'),
    withColumn('Disqualified', 'no', 'no'),
    withColumn('Place', 'I'),
  ])('%j has none', (text) => {
    expect(warningCodes(solve(text))).toEqual([]);
  });

  test.each(['Rank', 'Score'])('get the same advice with an error in %s', (header) => {
    const text = `Team,${header} / A,1 / B,Guest / B,2 / C,DSQ`;
    expect(solve(text, adviceIn(refusal(() => solve(text)).issues[0])).participantCount).toBe(2);
  });

  test('can be left out where a total stands in place of a province', () => {
    const { issues } = refusal(() => solve('Country,Score / A,9 / B,8 / Total,17'));
    expect(choicesOf(issues[0])).toEqual([{ where: [{ column: 'Country', isNot: ['Total'] }] }]);
  });

  test('a value to leave out that no row holds is one question', () => {
    const filter = { column: 'Team', isNot: ['Gest'] };
    expect(questionsOf(() => solve('Team,Score / A,2 / B,1', { where: [filter, filter] }))).toMatchObject([
      { code: 'UNMATCHED_FILTER', message: expect.stringContaining('"Gest"') },
    ]);
  });
});

describe('where most rows lack a value, another column is offered', () => {
  test.each([
    csvCase('empty-total'),
    csvCase('empty-total').replace(/,\n/g, ',tbd\n'),
    'Region,School,Score / ,Northia,9 / ,Northia,8 / X,Southia,7 / ,Southia,6',
  ])('%j', (text) => {
    const [issue] = refusal(() => solve(text)).issues;
    expect(choicesOf(issue).flatMap(Object.keys)).toEqual(['columns']);
    expect(diplomasOf(solve(text, adviceIn(issue)))).toBe('Northia 2/-, Southia 0/1');
    expect(adviceIn(questionsOf(() => solve(text, { skipIncompleteRows: true }))[0])).toEqual(
      adviceIn(issue),
    );
  });

  test('from a joined table too', () => {
    const join = { text: lines('Player,Wingspan / A,84') };
    const { issues } = refusal(() => grade('Player,Ht,Wingspan,PTS,REB,AST / A,80,,18,8,2', { join }));
    expect(issues[0].path).toEqual(['join', 'columns', 'wingspan']);
  });

  test('in place of a choice that it would clash with', () => {
    const { issues } = refusal(() => solve(csvCase('empty-total'), { columns: { score: 'Total' } }));
    expect(choicesOf(issues[0])).toEqual([{ columns: { rank: 'Rank' } }]);
  });
});

test.each([
  ['Punkte', (at: number) => `A${at}x`],
  ['Final score', (at: number) => `${'abcdefghijklmnopqrst'[at]} score`],
])('the likely column %s is listed, though it is the last of many', (header, other) => {
  const row = (parts: number, total: number) => `A,${Array(20).fill(parts)},${total}`;
  const text = [
    `Team,${Array.from({ length: 20 }, (_, at) => other(at))},${header}`,
    row(5, 90),
    row(7, 80),
    row(6, 70),
  ].join('\n');
  expect(refusal(() => solve(text)).message).toContain(`column 22 ("${header}"), column 2`);
});

test.each([
  ['MAY_BE_TOTALS', () => grade(',,,Totals,, / Player,Ht,Wingspan,PTS,REB,AST / A,80,84,18,8,2'), /games/],
  [
    'PARTIAL_COLUMN',
    () => solve(',Day 1, / Country,Task,Total / A,1,9 / B,2,8'),
    /columns[.:]|\b(?:add|choose)\b/i,
  ],
])('%s says what to do if the doubt is right, though no other column would serve', (code, call, wayOut) => {
  expect(questionsOf(call)).toMatchObject([{ code, message: expect.stringMatching(wayOut) }]);
});

describe('one choice', () => {
  const tableOf = (header, row) =>
    [header, ...Array.from({ length: 60 }, (_, at) => `${row(at)},C${at % 7},${(at * 37) % 100}`)].join('\n');
  const keptBy = (text: string, choice: number) => {
    const [question] = questionsOf(() => solve(text));
    return solve(text, question.choices[choice].arguments).participantCount;
  };

  test('leaves out every guest who is marked in their name', () => {
    expect(
      keptBy(
        tableOf('Name,Country,Score', (at) => `P${at}${at % 3 ? '' : ' (guest)'}`),
        0,
      ),
    ).toBe(40);
  });

  test('keeps all the classes of a grade', () => {
    expect(
      keptBy(
        tableOf('Grade,Country,Score', (at) => ['9A', '10A', '10B'][at % 3]),
        1,
      ),
    ).toBe(40);
  });
});
