import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { memoized, oncePer } from '../../src/diagnostics/collections';
import { type Choice, InputError, type Issue } from '../../src/diagnostics/issues';
import { isQuestion, QUESTION_CODES } from '../../src/diagnostics/codes';
import { csvCase, fixture, fixturePath, scratchFolder } from '../support/files';
import { seeded } from '../support/random';
import { draft, lines, olympiad, rps } from '../support/services';
import { solveHere } from '../support/solve';

// Takes every choice of every issue, and then those of the issues that follow.

const ROUNDS = 2;
const folder = scratchFolder();

/** One request, as the services take it and as the command does. */
interface Asked {
  problem: 'draft' | 'rps' | 'olympiad';
  request: any;
  /** Each flag with its value. */
  flags: string[][];
}

function ask({ problem, request }: Asked, more = {}): { answer?: any; issues: readonly Issue[] } {
  const method = {
    draft: draft.gradeText,
    rps: request.groupBy ? rps.scoreTextByGroup : rps.scoreText,
    olympiad: request.groupBy ? olympiad.fromTextByGroup : olympiad.fromText,
  }[problem];
  try {
    return { answer: method({ ...request, ...more }), issues: [] };
  } catch (error) {
    if (error instanceof InputError) return { issues: error.issues };
    throw error;
  }
}

const outcomeOf = oncePer((asked: Asked) => ask(asked));

let fileCount = 0;
const fileOf = memoized((text: string) => {
  const file = join(folder, `table-${fileCount++}`);
  writeFileSync(file, text);
  return file;
});

const run = ({ problem, request, flags }: Asked) =>
  solveHere([problem, fileOf(request.text), '--format', 'csv', ...flags.flat()]);

/** A line's words, as a real shell splits them. */
const wordsOf = memoized((line: string) =>
  execFileSync('sh', ['-c', `printf '%s\\0' ${line}`], { encoding: 'utf8' })
    .split('\0')
    .slice(0, -1),
);

/** The flags after doing what the command printed under a choice. */
function following(stderr: string, issue: Issue, choice: Choice, flags: string[][]) {
  const below = stderr.slice(stderr.indexOf(issue.summary)).split('\n');
  const steps = below.slice(below.indexOf(`  ${choice.summary}`) + 1);
  const changes = { add: [], drop: [] };
  for (const step of steps.slice(
    0,
    steps.findIndex((line) => !line.startsWith('      ')),
  )) {
    const [verb, ...words] = wordsOf(step);
    for (const word of words)
      if (word.startsWith('--') || !changes[verb].at(-1).push(word)) changes[verb].push([word]);
  }
  expect(flags).toEqual(expect.arrayContaining(changes.drop));
  return [
    ...flags.filter((flag) => !changes.drop.some((each) => String(each) === String(flag))),
    ...changes.add,
  ];
}

/** What a client does with a choice. */
function taking(request, { arguments: { join, ...own } }: Choice) {
  return {
    ...request,
    ...own,
    ...(join !== undefined && { join: join && { ...request.join, ...(join as object) } }),
  };
}

/** How many rows pass the filters, and how many of those are judged. False where the table has an error. */
const rowsOf = oncePer((asked: Asked) => {
  const { answer } = ask(asked, { accept: QUESTION_CODES });
  if (!answer) return false;
  const judged = (answer.groupPage?.().map((group) => group.answer) ?? [answer]).map(
    (each) => each.playerCount ?? each.roundCount ?? each.participantCount,
  );
  const body = [...answer.csvLines()].filter((line) => !line.includes('(Umpire)'));
  return { passing: body.length, judged: judged.reduce((sum, count) => sum + count, 0) };
});

function expectRowsAsSaid(before: Asked, after: Asked, { summary, arguments: changed }: Choice) {
  const [old, rows] = [before, after].map(rowsOf);
  const said = Number(/keeps (\d+) of \d+ rows?$/.exec(summary)?.[1]);
  expect(Number.isNaN(said)).toBe(!changed.where && !changed.skipIncompleteRows);
  if (rows && changed.skipIncompleteRows) expect(rows.judged).toBe(said);
  else if (rows && (changed.where || old)) expect(rows.passing).toBe(changed.where ? said : old.passing);
}

/** The same for a question that is asked again about other rows. */
const kindOf = ({ code, column, summary, choices }: Issue) =>
  isQuestion(code) ? String([code, column, choices.at(-1).summary.split(', and pass over')[0]]) : summary;
const taken = new Set<string>();

async function takeEveryChoice(asked: Asked, rounds = ROUNDS) {
  const { answer, issues } = outcomeOf(asked);
  const { stdout, stderr, exitCode } = await run(asked);
  // The command groups such a file unasked.
  const isPrinted =
    issues[0]?.code !== 'RECORDED_GROUPS' && !asked.request.accept?.includes('RECORDED_GROUPS');
  if (isPrinted) {
    expect([stdout, exitCode]).toEqual(answer ? [`\ufeff${answer.csv}`, undefined] : ['', 1]);
    for (const { summary } of issues) expect(stderr).toContain(summary);
  }

  const seen = new Set<string>();
  for (const issue of rounds > 0 ? issues : []) {
    const { code, choices = [] } = issue;
    expect(choices.map((choice) => 'accept' in choice.arguments)).toEqual(
      choices.map((_, at) => isQuestion(code) && at === choices.length - 1),
    );
    if (isQuestion(code)) expect(choices.length).toBeGreaterThan(0);
    for (const choice of choices.filter(
      ({ summary }) => !seen.has(code + summary) && seen.add(code + summary),
    )) {
      const flags = isPrinted ? following(stderr, issue, choice, asked.flags) : asked.flags;
      const next = { problem: asked.problem, request: taking(asked.request, choice), flags };
      expect([choice.summary, outcomeOf(next).issues.map(kindOf)]).toEqual([
        choice.summary,
        expect.not.arrayContaining([kindOf(issue)]),
      ]);
      expectRowsAsSaid(asked, next, choice);
      taken.add(code).add(Object.keys(choice.arguments)[0]);
      if (isPrinted) await takeEveryChoice(next, rounds - 1);
    }
  }
}

/** A request from its flags, each written as "--name value". */
function asking(problem: Asked['problem'], text: string, flags: string[] = [], second?: string): Asked {
  const pairs = flags.map((flag) => flag.split(/(?<=^\S+) /));
  const valuesOf = (name: string) => pairs.filter(([flag]) => flag === name).map(([, value]) => value);
  const columnsOf = (name: string) => Object.fromEntries(valuesOf(name).map((pair) => pair.split('=')));
  const where = valuesOf('--where').map((filter) => {
    const [column, operator, values] = filter.split(/(!?=)/);
    return { column, [operator === '=' ? 'is' : 'isNot']: values.split('|') };
  });
  const request = {
    text,
    columns: columnsOf('--column'),
    where: where.length > 0 ? where : undefined,
    groupBy: valuesOf('--group-by').length > 0 ? valuesOf('--group-by') : undefined,
    skipIncompleteRows: flags.includes(SKIP) || undefined,
    join: second && { text: second, columns: columnsOf('--join-column') },
  };
  const each = pairs.flatMap(([flag, value]) =>
    flag === '--where'
      ? value.split('|').map((one, at) => [flag, at ? value.replace(/=.*/, `=${one}`) : one])
      : [value ? [flag, value] : [flag]],
  );
  return { problem, request, flags: second ? [...each, ['--join', fileOf(second)]] : each };
}

const SKIP = '--skip-incomplete-rows';
const problemOf = (text: string) =>
  /rock|\b[rps],[rps]\b/i.test(text) ? 'rps' : /PTS|PPG|wingspan/i.test(text) ? 'draft' : 'olympiad';
const FIXTURES = ['', 'cases/'].flatMap((inner) =>
  readdirSync(fixturePath(inner))
    .filter((name) => /\.[ct]sv$/.test(name))
    .map((name) => inner + name),
);
const resultOf = (text: string, more: object) =>
  ask({ problem: 'olympiad', request: { text: lines(text), ...more }, flags: [] }).answer.csv;
const DAYS = 'Day,Team,Score / 1/2/30,A,2 / 1/2/30,B,1 / final,B,3 / final,A,0';

test.each(FIXTURES)('the choices about %s', async (name) => {
  const text = fixture(name);
  const problem = problemOf(text);
  const variants = {
    draft: [[], [SKIP]],
    rps: [[], ['--group-by #1']],
    olympiad: [[], [SKIP], ['--group-by #1']],
  };
  for (const flags of variants[problem]) await takeEveryChoice(asking(problem, text, flags));
});

test.each([
  asking('draft', csvCase('namesake-stats'), [SKIP], csvCase('namesake-combine')),
  asking('draft', lines('Player,Ht,Wingspan,PTS,REB,AST / A,80,85,18,8,2'), [], 'Name,Height\nA,88'),
  asking('draft', lines('Player,Ht,Wingspan,PTS,REB,AST / A,80,,18,8,2'), [], 'Name,Wingspan\nA,88'),
  asking('draft', lines('Player,Ht,Wingspan,PPG,RPG,APG,G / A,80,85,18.5,8,2,3'), ['--column games=G']),
  asking('olympiad', lines(',Day 1,,Day 2, / Country,Task,Total,Task,Sum / A,1,9,1,2 / B,2,8,2,7')),
  asking('olympiad', lines('#,Team,Zeit / 2,A,31 / 1,B,35 / 3,A,40')),
  asking('olympiad', lines('1,Ada,CHN,G / 2,Bo,ROU,S / 3,Cy,CHN,B / 4,Di,ROU,H')),
  asking('olympiad', lines('Name,Team,Score / Ada,A,9 / Ada,A,9 / Bo,B,0 / Cy,B,0 / Di,A,0 / Ed,,0')),
  asking('olympiad', lines('Name,Team,Score / Ada,A,9 / Bo,B,8 / Cy,A,4 / Gesamt,,21')),
  asking('olympiad', lines('Team,Score, / A,95,5 / B,0,')),
  asking('olympiad', lines('Team,Score / Südmark,9 / Sudmark,8')),
  asking('olympiad', lines('Team,Score / A,1 / B,2 / A,3'), ['--column score=Score']),
  asking('olympiad', lines(DAYS), ['--where Day=final|semifinal']),
  asking('olympiad', resultOf(DAYS, { groupBy: ['Day'] })),
  asking(
    'olympiad',
    resultOf(DAYS, { where: [{ column: 'Day', is: ['1/2/30'] }] }).replaceAll('\n1/2/30', '\n2030-01-02'),
  ),
  asking('olympiad', resultOf(DAYS, { diplomaPercent: 25 }).replace('percentage 25', 'percentage a third')),
])('the choices about rarer table %#', (asked) => takeEveryChoice(asked));

const rare = (odd: string[], usual = '') =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 5 }, fc.constantFrom(...odd));
const tableOf = (cells: Record<string, fc.Arbitrary<unknown>>, optional: string[], change = (rows) => rows) =>
  fc
    .tuple(
      fc.array(fc.record(cells), { minLength: 2, maxLength: 12 }),
      fc.subarray(optional),
      fc.constantFrom(',', ';'),
    )
    .map(([rows, dropped, delimiter]) =>
      Papa.unparse(change(rows), {
        columns: Object.keys(cells).filter((header) => !dropped.includes(header)),
        delimiter,
      }),
    );

const olympiads = fc
  .tuple(
    tableOf(
      {
        Year: fc.constantFrom('2030', '2031', '2032'),
        Grade: rare(['9A', '9B', '11', ''], '9'),
        Rank: rare(['Guest', '', '1'], 'in order'),
        Name: fc.oneof(
          fc.nat(30).map((at) => `P${at}`),
          rare(['Total', 'Al (guest)', `O'Hara "$HOME" \`id\`; ls!`, 'two\nlines']),
        ),
        Country: rare(['', 'B.', 'C', 'B'], 'A'),
        Score: fc.oneof({ arbitrary: fc.nat(9), weight: 15 }, fc.constantFrom('', 'DSQ')),
        'Final score': fc.nat(9),
        Note: rare(['unofficial', 'DSQ (a = b)', 'late']),
      },
      ['Year', 'Grade', 'Rank', 'Name', 'Final score', 'Note'],
      (rows) =>
        rows
          .toSorted((a, b) => b.Score - a.Score)
          .map((row, at) => ({ ...row, Rank: row.Rank.replace('in order', at + 1) })),
    ),
    fc.subarray([
      SKIP,
      '--column score=Score',
      '--group-by #1',
      '--where Country!=C',
      '--where Year=2030|2031',
    ]),
  )
  .map(([text, flags]) => asking('olympiad', text, flags));

const statistic = (most: number) =>
  fc.oneof({ arbitrary: fc.nat(most), weight: 20 }, fc.constantFrom('', 'DNP', 7.5));
const player = fc.nat(12).map((at) => `P${at}`);
const drafts = fc
  .tuple(
    tableOf(
      {
        Player: player,
        Height: fc.constantFrom('6-7', '221'),
        'Height with shoes': fc.constantFrom('6-8', '7-4'),
        Wingspan: rare([''], '7-5'),
        G: fc.nat(4),
        PTS: statistic(40),
        REB: statistic(9),
        AST: statistic(9),
      },
      ['Height with shoes', 'Wingspan', 'G'],
    ),
    fc.option(
      tableOf({ Name: player, Height: fc.constantFrom('190', '7-4'), Wingspan: rare([''], '252') }, [
        'Height',
      ]),
      { nil: undefined, freq: 2 },
    ),
    fc.subarray([SKIP, '--column games=G', '--column height=Height']),
  )
  .map(([text, second, flags]) => asking('draft', text, flags, second));

const gesture = fc.constantFrom('rock', 'paper', 'scissors');
const logs = fc
  .tuple(
    tableOf(
      {
        Date: fc.constantFrom('2030-05-06', '2030-05-07'),
        Match: rare(['', 'II', 'II.'], 'I'),
        Round: fc.nat(3),
        Ann: gesture,
        Bo: gesture,
        Cy: gesture,
      },
      ['Date', 'Match', 'Round'],
    ),
    fc.subarray(['--group-by #1', '--where #1!=II']),
  )
  .map(([text, flags]) => asking('rps', text, flags));

test.each([
  ['olympiad', olympiads, 150],
  ['draft', drafts, 200],
  ['rps', logs, 100],
])('the choices about any %s table', (_, tables, runs) =>
  fc.assert(
    fc.asyncProperty(tables, (asked) => takeEveryChoice(asked)),
    seeded(runs),
  ),
);

test('those tables raise every question about a text, and have choices of every argument', () => {
  const ofTexts = QUESTION_CODES.filter(
    (code) => !['HIDDEN_ROWS', 'OLD_FORMAT', 'SEVERAL_SHEETS'].includes(code),
  );
  const wanted = [...ofTexts, 'accept', 'columns', 'where', 'groupBy', 'join', 'skipIncompleteRows'];
  expect(wanted.filter((each) => !taken.has(each))).toEqual([]);
});
