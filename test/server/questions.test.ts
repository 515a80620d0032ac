import { csvCase } from '../support/files';
import { serve, type TestServer } from '../support/server';
import { choicesOf, lines } from '../support/services';

let server: TestServer;
beforeAll(async () => (server = await serve()));

const TYPES = {
  text: 'String!',
  where: '[RowFilterInput!]',
  groupBy: '[String!]!',
  accept: '[InputNoticeCode!]',
  diplomaPercent: 'Float',
  useRecordedOptions: 'Boolean!',
};
const WARNINGS = 'notices(severity: WARNING) { code }';

/** Asks as a client does: with `groupBy`, the ByGroup query. */
async function ask(variables: object, selection = 'participantCount') {
  const names = Object.keys(variables);
  const field = 'groupBy' in variables ? 'olympiadAppealsByGroup' : 'olympiadAppealsFromText';
  const { data, errors } = await server.ask(
    `query (${names.map((name) => `$${name}: ${TYPES[name]}`)}) {
      answer: ${field}(${names.map((name) => `${name}: $${name}`)}) { ${selection} } }`,
    variables,
  );
  return { answer: data.answer, error: errors?.[0].extensions, issues: errors?.[0].extensions.issues };
}

describe('a table of two years', () => {
  const text = lines('Year,Team,Score / 2030,A,9 / 2030,B,8 / 2031,B,3 / 2031,A,2 / 2031,C,1');

  test('gives a question and no answer to a client that selects only a count', async () => {
    const { answer, error } = await ask({ text });
    const summary =
      'The table may hold several contests, which would be ranked as one: column 1 ("Year") has "2030" and "2031".';
    expect([answer, error.code, error.issueCount]).toEqual([null, 'BAD_USER_INPUT', 1]);
    expect(error.issues).toEqual([
      {
        code: 'SEVERAL_CONTESTS',
        summary,
        message: expect.stringMatching(
          /groupBy: \["Year"\] in the ByGroup query.*accept: \[SEVERAL_CONTESTS\]\.$/,
        ),
        line: 1,
        column: 1,
        path: ['where'],
        choices: [
          { summary: 'Judge each value of column 1 ("Year") apart', arguments: { groupBy: ['Year'] } },
          {
            summary: 'Keep only "2030": keeps 2 of 5 rows',
            arguments: { where: [{ column: 'Year', is: ['2030'] }] },
          },
          {
            summary: 'Keep only "2031": keeps 3 of 5 rows',
            arguments: { where: [{ column: 'Year', is: ['2031'] }] },
          },
          { summary: 'It is one contest', arguments: { accept: ['SEVERAL_CONTESTS'] } },
        ],
      },
    ]);
  });

  test('is answered with each choice, and has a warning only where the question is accepted', async () => {
    const [each, ...others] = choicesOf((await ask({ text })).issues[0]);
    expect((await ask({ text, ...each }, `groupCount ${WARNINGS}`)).answer).toEqual({
      groupCount: 2,
      notices: [],
    });
    const replies = await Promise.all(
      others.map((choice) => ask({ text, ...choice }, `participantCount ${WARNINGS}`)),
    );
    expect(replies.map(({ answer }) => answer)).toEqual([
      { participantCount: 2, notices: [] },
      { participantCount: 3, notices: [] },
      { participantCount: 5, notices: [{ code: 'SEVERAL_CONTESTS' }] },
    ]);
  });
});

test("one reply holds every open question, and a choice keeps the caller's own arguments", async () => {
  const text = lines('Team,Score,Note / Südmark,9, / Sudmark,8, / A,7,guest / B,6,');
  const codesWith = async (accept: string[]) =>
    (await ask({ text, accept })).issues?.map(({ code }) => code).sort();
  expect(await codesWith([])).toEqual(['SIMILAR_NAMES', 'UNRANKED_ROWS']);
  expect(await codesWith(['UNRANKED_ROWS'])).toEqual(['SIMILAR_NAMES']);
  const where = [{ column: 'Team', isNot: ['B'] }];
  expect(choicesOf((await ask({ text, where, accept: ['SIMILAR_NAMES'] })).issues[0])).toEqual([
    { where: [...where, { column: 'Note', isNot: ['guest'] }] },
    { accept: ['SIMILAR_NAMES', 'UNRANKED_ROWS'] },
  ]);
});

test('a question has a group only where it is about one', async () => {
  const groupsIn = async (text: string) =>
    (await ask({ text, groupBy: ['Grade'] }, 'groupCount')).issues.map(({ group }) => group);
  expect(await groupsIn(csvCase('guest-in-one-grade'))).toEqual([['9']]);
  expect(
    await groupsIn(lines('Grade,Team,Score,Note / 9,A,9,guest / 9,B,8, / 11,A,7,guest / 11,B,6,')),
  ).toEqual([undefined]);
});

test('an ordinary error has choices, but none that accepts it', async () => {
  const { issues } = await ask({ text: lines('Team,Score / A,9 / B, / C,7'), accept: ['UNRANKED_ROWS'] });
  expect(issues).toMatchObject([{ code: 'MISSING_VALUE' }]);
  expect(choicesOf(issues[0])).toEqual([{ skipIncompleteRows: true }]);
});

test('lists and contest text ask nothing', async () => {
  const { data } = await server.ask(`{
    list: olympiadAppealsFromResults(results: [{ province: "Südmark", score: 0 }, { province: "Sudmark", score: 0 }]) { participantCount }
    text: olympiadAppealsFromText(text: "2 1 1 1 1 2 2 2 2") { participantCount }
  }`);
  expect(data).toEqual({ list: { participantCount: 2 }, text: { participantCount: 8 } });
});

describe('a result file', () => {
  const text = lines('Pool,Team,Score / x,Südmark,4 / x,Sudmark,3 / y,A,2 / y,B,1');
  const accept = ['SIMILAR_NAMES'];

  test('gives its recipient what its sender saw, unless an argument says otherwise', async () => {
    const { csv } = (await ask({ text, accept, diplomaPercent: 25 }, 'csv')).answer;
    const quotaWith = async (options: object) =>
      (await ask({ text: csv, ...options }, 'quota')).answer?.quota;
    const unrecorded = { useRecordedOptions: false };
    const options = [{}, { diplomaPercent: 50 }, { ...unrecorded, accept }, unrecorded];
    expect(await Promise.all(options.map(quotaWith))).toEqual([1, 2, 2, undefined]);
  });

  test('of groups leads from a FromText query to the ByGroup one', async () => {
    const { csv } = (await ask({ text, accept, groupBy: ['Pool'] }, 'csv')).answer;
    const { issues } = await ask({ text: csv });
    expect(issues).toMatchObject([{ code: 'RECORDED_GROUPS' }]);
    expect((await ask({ text: csv, ...choicesOf(issues[0])[0] }, 'csv')).answer).toEqual({ csv });
  });
});
