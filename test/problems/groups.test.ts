import fc from 'fast-check';
import * as ranking from '../../src/core/olympiad/named-ranking';
import { NO_LIMITS } from '../../src/diagnostics/limits';
import { Reading } from '../../src/diagnostics/reading';
import * as parser from '../../src/table/parse/read-table';
import { fixture } from '../support/files';
import { seeded } from '../support/random';
import {
  ACCEPT_ALL,
  choicesOf,
  diplomasOf,
  lines,
  noticesOf,
  olympiad,
  positionsOf,
  questionsOf,
  refusal,
  rps,
  SKIP,
  warningCodes,
  warningsOf,
} from '../support/services';

const solveBy = (groupBy: string[], text: string, options = {}) =>
  olympiad.fromTextByGroup({ text: lines(text), groupBy, ...options });
const scoreBy = (groupBy: string[], text: string, options = {}) =>
  rps.scoreTextByGroup({ text: lines(text), groupBy, ...options });
const each = (groups, show) => groups.groupPage({}).map(({ values, answer }) => `${values}: ${show(answer)}`);
const candies = (tournament) => tournament.contestOutput.trim();
const allWarnings = (groups) =>
  [groups, ...groups.groupPage({}).map(({ answer }) => answer)].flatMap(warningCodes);
const rowsOf = (csv: string) => csv.split('\r\n').slice(0, -1);

afterEach(() => jest.restoreAllMocks());

test('groups can be sorted by their values, before they are paged', () => {
  const groups = solveBy(['Grade'], 'Grade,Country,Score / 10,A,1 / 11,A,1 / 9,A,1', ACCEPT_ALL);
  const valuesOf = (page) => groups.groupPage(page).flatMap(({ values }) => values);
  expect([valuesOf({ sorted: true, limit: 2 }), valuesOf({ limit: 2 })]).toEqual([
    ['9', '10'],
    ['10', '11'],
  ]);
});

describe('files that hold several contests', () => {
  const FOREIGN = { columns: { province: 'kraj', score: 'suma' } };
  test.each([
    ['grades-one-rank.csv', 'Класс', {}, ['11: Север 2/-, Юг 0/1', '9: Север 2/-, Юг 0/1']],
    [
      'years-foreign.csv',
      'rok',
      FOREIGN,
      ['2030: Northia 2/-, Southia 0/1', '2031: Southia 2/-, Northia 0/1'],
    ],
    [
      'two-events.csv',
      'Event',
      {},
      ['Cup 2030: Northia 1/-, Southia 0/-', 'Cup 2031: Southia 1/-, Northia 0/-'],
    ],
  ])('%s asks about %s, and nothing by that column', (file, column, options, answers) => {
    const text = fixture(`cases/${file}`);
    const [question, ...others] = questionsOf(() => olympiad.fromText({ text, ...options }));
    expect([question.code, others]).toEqual(['SEVERAL_CONTESTS', []]);
    expect(choicesOf(question)).toEqual([
      { groupBy: [column] },
      ...answers.map((answer) => ({ where: [{ column, is: answer.split(':', 1) }] })),
      { accept: ['SEVERAL_CONTESTS'] },
    ]);
    const groups = solveBy([column], text, options);
    expect([each(groups, diplomasOf), allWarnings(groups)]).toEqual([answers, []]);
  });

  test('two-matches.csv does too', () => {
    const text = fixture('cases/two-matches.csv');
    const questions = questionsOf(() => rps.scoreText({ text }));
    expect(questions).toMatchObject([{ code: 'SEVERAL_CONTESTS', column: 1 }]);
    expect(choicesOf(questions[0])).toEqual([
      { groupBy: ['Match'] },
      { where: [{ column: 'Match', is: ['1'] }] },
      { where: [{ column: 'Match', is: ['2'] }] },
      { accept: ['SEVERAL_CONTESTS'] },
    ]);
    const groups = scoreBy(['Match'], text);
    expect([each(groups, candies), allWarnings(groups)]).toEqual([['1: 2 0 0', '2: 0 2 0'], []]);
  });

  test('grades-one-pool.csv is one contest', () => {
    expect(warningsOf(olympiad.fromText({ text: fixture('cases/grades-one-pool.csv') }))).toEqual([]);
  });

  test('in decimals-by-year.csv the whole column shows its decimal mark', () => {
    const scores = (solved) => solved.allParticipants.page({}).map(({ score }) => score);
    expect(each(solveBy(['Year'], fixture('cases/decimals-by-year.csv')), scores)).toEqual([
      '1: 9.5,8.25',
      '2: 3,1.2',
    ]);
  });
});

describe('each group is what where gives for its values', () => {
  const SPELLINGS = [['9', '09', '9.0'], ['11'], ['Open', ' OPEN'], ['']];
  const key = fc
    .nat(SPELLINGS.length - 1)
    .chain((id) => fc.constantFrom(...SPELLINGS[id]).map((cell) => ({ id, cell })));
  const ABOUT_THE_TABLE = [
    'OTHER_COLUMN_FITS',
    'COLUMN_CHOSEN',
    'LINE_IGNORED',
    'ROWS_FILTERED',
    'NO_ROWS',
    'UNMATCHED_FILTER',
    'MERGED_CELLS',
  ];
  // The options are recorded in the header, over empty cells.
  const bodyOf = ({ csv }) =>
    rowsOf(csv)
      .slice(1)
      .map((row) => row.replace(/;+$/, ''));
  const ownNotices = (answer) =>
    answer
      .noticePage({})
      .filter(({ code }) => !ABOUT_THE_TABLE.includes(code))
      .map(({ code, line, column, message }) => [code, line, column, message]);

  function check(
    header: string,
    rest: fc.Arbitrary<unknown[]>,
    more: fc.Arbitrary<object>,
    byGroup,
    whole,
    view,
  ) {
    const rows = fc.array(fc.tuple(key, key, rest), { minLength: 1, maxLength: 40, size: 'max' });
    const groupBy = fc.constantFrom([0], [1], [0, 1], [1, 0]);
    const where = fc.constantFrom([], [{ column: 'Pool', isNot: ['11'] }]);
    const property = fc.property(rows, groupBy, where, more, (rows, keys, where, options) => {
      const text = [
        `Year;Pool;${header}`,
        ...rows.map(([a, b, cells]) => [a.cell, b.cell, ...cells].join(';')),
      ].join('\n');
      const groupBy = keys.map((at) => ['Year', '#2'][at]);
      const answer = byGroup({ text, groupBy, where, ...options, ...ACCEPT_ALL });
      const groups = answer.groupPage({});

      const kept = rows.filter(([, pool]) => where.length === 0 || pool.cell !== '11');
      const idOf = (row) => keys.map((at) => row[at].id).join();
      const firsts = kept.filter(
        (row, index) => kept.findIndex((other) => idOf(other) === idOf(row)) === index,
      );
      expect(groups.map(({ values }) => values)).toEqual(
        firsts.map((row) => keys.map((at) => row[at].cell.trim())),
      );

      const results = groups.map(({ values, answer: own }) => {
        const filters = groupBy.map((column, at) => ({ column, is: [values[at]] }));
        const alone = whole({ text, where: [...where, ...filters], ...options, ...ACCEPT_ALL });
        const [got, wanted] = [own, alone].map((it) => [
          view(it),
          bodyOf(it),
          it.skippedCount,
          ownNotices(it),
        ]);
        expect(got).toEqual(wanted);
        return bodyOf(alone);
      });
      // The whole result has those same rows, in the table's order.
      const next = (row) => results[firsts.findIndex((first) => idOf(first) === idOf(row))].shift();
      expect(bodyOf(answer)).toEqual(kept.map(next));
    });
    fc.assert(property, seeded(750));
  }

  test('in an olympiad', () => {
    const rest = fc.tuple(
      fc.constantFrom('Ada', 'Bo', 'Cy'),
      fc.constantFrom('Northia', 'NORTHIA', 'Southia', 'Süd', 'Sud', '1', '2'),
      fc.constantFrom('1', '2', '3', '3', 'Guest'),
      fc.constantFrom('', '0', '5', '7,5', '7,50', '12', '-1', '30'),
    );
    const options = fc.record({
      diplomaPercent: fc.constantFrom(25, 50, 66.67),
      skipIncompleteRows: fc.constant(true),
    });
    check('Name;Country;Rank;Score', rest, options, olympiad.fromTextByGroup, olympiad.fromText, (solved) => [
      solved.quota,
      solved
        .provincePage({})
        .map((own) => [own.name, own.minimumAppeals, own.rivalPage({})?.map(({ number }) => number)]),
      solved.allParticipants
        .page({})
        .map((own) => [own.name, own.line, own.score, own.place, own.cell('Rank')]),
    ]);
  });

  test('in a game log', () => {
    const gesture = fc.constantFrom('rock', 'paper', 's');
    const options = fc.record({ names: fc.constantFrom(undefined, ['X', 'Y', 'Z']) });
    const rest = fc.tuple(fc.constantFrom(1, 2, 3), gesture, gesture, gesture);
    check('Round;Ann;Bo;Cy', rest, options, rps.scoreTextByGroup, rps.scoreText, (scored) => [
      scored.players,
      scored.roundPage({}).map(({ number, totals }) => [number, totals]),
    ]);
  });
});

describe('a table of groups', () => {
  const TABLE =
    'Results / Year,Name,Country,Score / 1,P,A,9 / 2,Q,B,8 / 1,R,B,7 / 2,S,A, / 3,T,A, / ,Total,,24';

  test('is parsed once, and a group is ranked when it is first read', () => {
    const [parse, rank] = [jest.spyOn(parser, 'readTable'), jest.spyOn(ranking, 'rankNamed')];
    const groups = solveBy(['Year'], TABLE, SKIP);
    expect([groups.groupCount, groups.noticePage({}).length > 0, rank.mock.calls.length]).toEqual([
      3,
      true,
      0,
    ]);
    const [second] = groups.groupPage({ offset: 1, limit: 1 });
    expect([second.answer.participantCount, second.answer.skippedCount]).toEqual([1, 1]);
    expect([parse.mock.calls.length, rank.mock.calls.length]).toEqual([1, 1]);
  });

  test('has the notices about the table, and each group those about its own rows', () => {
    const groups = solveBy(['Year'], TABLE, SKIP);
    const codes = (answer) => [...new Set(answer.noticePage({}).map(({ code }) => code))].join(' ');
    expect([codes(groups), groups.skippedCount]).toEqual(['LINE_IGNORED COLUMN_CHOSEN ROW_SKIPPED', 2]);
    expect(each(groups, codes)).toEqual(['1: ', '2: ROW_SKIPPED', '3: NO_ROWS ROW_SKIPPED']);
  });

  test('has one result file, which reads back', () => {
    const { csv } = solveBy(['Year'], TABLE, SKIP);
    expect(rowsOf(csv)).toEqual([
      'Year,Name,Country,Score,Place (Umpire),Diploma (Umpire),Fewest appeals (Umpire),Appeal against (Umpire),"Option: group by ""Year"" (Umpire)"',
      '1,P,A,9,1,yes,all have diplomas,,',
      '2,Q,B,8,1,no,out of reach,,',
      '1,R,B,7,2,no,out of reach,,',
      '2,S,A,,skipped: lacks score,,,,',
      '3,T,A,,skipped: lacks score,,,,',
      ',Total,,24,ignored,,,,',
    ]);
    expect(solveBy(['Year'], csv, SKIP).csv).toBe(csv);
  });

  test('may have none', () => {
    const groups = solveBy(['Year'], 'Year,Country,Score');
    expect([groups.groupCount, warningCodes(groups), rowsOf(groups.csv).length]).toEqual([0, ['NO_ROWS'], 1]);
  });

  test('gives every group an id of its own', () => {
    const groups = solveBy(['Year'], TABLE, SKIP);
    const answers = groups.groupPage({}).map(({ answer }) => answer);
    const ids = [groups, ...answers, ...answers.flatMap((own) => own.provincePage({}))].map(({ id }) => id);
    expect(new Set(ids).size).toBe(7);
  });

  test('is refused for a fault in any kept row, with the lines in order', () => {
    const text = 'Year,Country,Score / 1,A,9 / 2,A,x / 1,B,y / 3,B,z';
    const where = [{ column: 'Year', isNot: ['3'] }];
    expect(positionsOf(() => solveBy(['Year'], text, { where }))).toEqual([
      'UNREADABLE_VALUE 3:3',
      'UNREADABLE_VALUE 4:3',
    ]);
  });

  test('checks a doubtful score against the ranks of each group', () => {
    const text = 'Heat,Rank,Country,Final score / a,3,A,5 / b,3,B,9 / a,4,B,4 / b,4,A,8';
    expect(positionsOf(() => olympiad.fromText({ text: lines(text) }))).toEqual(['RANK_DISAGREES 5:2']);
    expect(solveBy(['Heat'], text).groupCount).toBe(2);
  });

  test('does not take places that start again in each group for a score', () => {
    const text = 'Year,Country,Result / 1,A,1 / 1,B,2 / 1,C,3 / 2,C,1 / 2,B,2 / 2,A,3';
    expect(refusal(() => solveBy(['Year'], text)).issues).toMatchObject([{ path: ['columns', 'rank'] }]);
  });

  test('is ranked in row order where only the groups are numbers', () => {
    expect(
      each(solveBy(['Year'], 'Year,Country / 1,B / 1,A', { accept: ['NO_SCORE_OR_RANK'] }), diplomasOf),
    ).toEqual(['1: B 1/-, A 0/-']);
  });

  test.each([
    [
      'Year,Country,Score / 1,A,9 / ,B,8 / 2,A,7 / ,B,6',
      'Year',
      'DOUBTFUL_GROUPS',
      /2 rows with nothing in column 1.*merged cells/,
    ],
    ['Region,School,Score / A,S,9 / A,T,8 / B,U,7', 'Region', 'DOUBTFUL_GROUPS', /also read for the answer/],
    [
      'Host,Country,Score / Zürich,A,9 / Zurich.,B,8',
      'Host',
      'SIMILAR_NAMES',
      /"Zürich" and "Zurich." are different groups/,
    ],
    ['Класс,Школа,Балл / 9А,A,9 / 9Б,B,8', 'Класс', 'SIMILAR_NAMES', /"9А" and "9Б" are different groups/],
  ])('%j by %s asks %s', (text, column, code, message) => {
    expect(questionsOf(() => solveBy([column], text))).toMatchObject([
      { code, column: 1, path: ['groupBy'], message: expect.stringMatching(message) },
    ]);
  });

  test('says which column to add where a group still holds several contests', () => {
    const [question] = questionsOf(() => solveBy(['Year'], 'Year,Grade,Country,Score / 1,9,A,9 / 1,11,B,8'));
    expect([question.group, choicesOf(question)[0]]).toEqual([['1'], { groupBy: ['Year', 'Grade'] }]);
  });

  test('asks the same about many groups once, with a choice that settles it in them all', () => {
    const text = 'Year,Team,Score,Note / 1,A,9,guest / 1,B,8, / 2,A,7,DSQ / 2,B,6, / 3,A,5, / 3,B,4,';
    const questions = questionsOf(() => solveBy(['Year'], text));
    expect(questions).toMatchObject([
      {
        code: 'UNRANKED_ROWS',
        group: undefined,
        summary: expect.stringMatching(/^Group "1" \(and 1 other\): /),
      },
    ]);
    const [mended, accepted] = choicesOf(questions[0]).map((choice) => solveBy(['Year'], text, choice));
    expect(each(mended, (own) => own.participantCount)).toEqual(['1: 1', '2: 1', '3: 2']);
    expect(each(accepted, warningCodes)).toEqual(['1: UNRANKED_ROWS', '2: UNRANKED_ROWS', '3: ']);
  });
});

describe('a bad groupBy', () => {
  const numbered = (count: number) =>
    `Id,Country,Score\n${Array.from({ length: count }, (_, index) => `${index},A,1`).join('\n')}`;

  test.each([
    [
      ['Year', 'Age'],
      'Year,Country',
      'MISSING_COLUMN',
      ['groupBy', 1],
      /no column "Age" to group by; the headers/,
    ],
    [['#3'], 'Year,Country', 'MISSING_COLUMN', ['groupBy', 0], /no column "#3"/],
    [[' '], 'Year,,Country', 'MISSING_COLUMN', ['groupBy', 0], /no column " "/],
    [['Year'], 'Year,Year,Country', 'AMBIGUOUS_COLUMN', ['groupBy', 0], /column 1 .* and column 2/],
    [[], 'Year,Country', 'WRONG_COUNT', ['groupBy'], /1 to 5 columns, got 0/],
    [Array(6).fill('Year'), 'Year,Country', 'WRONG_COUNT', ['groupBy'], /1 to 5 columns, got 6/],
    [['#1'], '1 1 1 1 1', 'CONFLICTING_ARGUMENTS', ['groupBy'], /Contest text has no columns/],
    [['Id'], numbered(10_001), 'OUT_OF_RANGE', ['groupBy'], /10,000 groups, got 10,001 by column 1/],
  ])('case %# is refused', (groupBy, text, code, path, message) => {
    for (const ask of [solveBy, scoreBy])
      expect(refusal(() => ask(groupBy, text)).issues).toMatchObject([
        { code, path, message: expect.stringMatching(message) },
      ]);
  });

  test('10,000 groups are not too many', () => {
    expect(solveBy(['Id'], numbered(10_000)).groupCount).toBe(10_000);
  });
});

describe('a game log', () => {
  test('is filtered, and lists its columns', () => {
    const scored = rps.scoreText({
      text: fixture('cases/two-matches.csv'),
      where: [{ column: 'Match', is: ['2'] }],
    });
    expect([candies(scored), warningCodes(scored), noticesOf(scored, 'ROWS_FILTERED').length]).toEqual([
      '0 2 0',
      [],
      1,
    ]);
    expect(scored.columns.map(({ role }) => role)).toEqual([null, null, 'first', 'second', 'third']);
    expect(scored.columns[0]).toMatchObject({ position: 1, header: 'Match', values: ['1', '2'] });
  });

  test('that a filter leaves empty still has its players', () => {
    const scored = rps.scoreText({ text: 'Note,A,B,C\nx,r,p,p', where: [{ column: 'Note', is: ['y'] }] });
    expect([scored.players[0].name, warningCodes(scored)]).toEqual(['A', ['NO_ROWS']]);
  });

  test('without a header is grouped by position', () => {
    const groups = scoreBy(['#1'], 'a,r,s,s / b,s,r,s / a,r,s,s');
    expect(each(groups, candies)).toEqual(['a: 4 0 0', 'b: 0 2 0']);
    expect(rowsOf(groups.csv).slice(0, 1)).toEqual([
      expect.stringMatching(/^,Andrey,Boris,Vladimir,Outcome/),
    ]);
    expect(refusal(() => scoreBy(['Match'], 'a,r,s,s')).message).toContain('the table has no header');
  });

  test('in codes does not seat the column that picks a match', () => {
    const text = 'Court,A,B,C / 1,1,2,2 / 2,2,1,2 / 1,1,2,2';
    expect(each(scoreBy(['Court'], text), candies)).toEqual(['1: 4 0 0', '2: 0 2 0']);
    expect(candies(rps.scoreText({ text: lines(text), where: [{ column: 'Court', is: ['1'] }] }))).toBe(
      '4 0 0',
    );
  });

  describe.each(['Match,Di,Ed,Flo', 'Match,Bo,Ann,Cy', '2,Ann,Bo,Di', 'Match,A,B,P'])(
    'with the later header %j',
    (header) => {
      const text = `Match,Ann,Bo,Cy / 1,rock,paper,paper / ${header} / 2,rock,rock,paper`;
      const only = (match: string) => () =>
        rps.scoreText({ text: lines(text), where: [{ column: 'Match', is: [match] }] });

      test('is refused, also where a filter would drop that line and keep the rounds below it', () => {
        for (const ask of [
          () => rps.scoreText({ text: lines(text) }),
          () => scoreBy(['Match'], text),
          only('2'),
        ]) {
          expect(refusal(ask).issues).toMatchObject([
            { code: 'MALFORMED_TABLE', line: 3, message: expect.stringContaining("other players' names") },
          ]);
        }
      });

      test('still gives the match above it', () => {
        expect(candies(only('1')())).toBe('0 1 1');
      });
    },
  );
});

test('the parser gives its issues and notices to the reading, and the table has the other rows', () => {
  const text = lines('Title / A,B / 1,2,3 / 4,5');
  const kind = {
    scoreTopRow: (cells) => Number(cells[0] === 'A'),
    findHeader: ({ sample, top }) => [sample[top]],
  };
  const reading = new Reading({}, NO_LIMITS.maxRounds);
  expect(parser.readTable(text, kind, reading).rows.map(({ line }) => line)).toEqual([4]);
  expect(reading.issues.toError().issues).toMatchObject([{ code: 'MALFORMED_TABLE', line: 3 }]);
  expect(reading.listNotices()).toMatchObject([{ code: 'LINE_IGNORED', line: 1 }]);
});
