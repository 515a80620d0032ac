import fc from 'fast-check';
import { InputNoticeCode } from '../../src/diagnostics/codes';
import { seeded, shuffled } from '../support/random';
import { ACCEPT_ALL, draft, olympiad, rps, warningCodes } from '../support/services';

type Cell = string | number;

const dialects = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|'),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  padding: fc.constantFrom('', ' ', '  '),
  title: fc.constantFrom('', 'Results', 'Season 2027, final'),
  letterCase: fc.constantFrom('toString', 'toUpperCase', 'toLowerCase'),
  order: fc.nat(),
  mark: fc.boolean(),
  sepLine: fc.boolean(),
  quoteAll: fc.boolean(),
  decimalComma: fc.boolean(),
  blankRows: fc.boolean(),
  extraColumns: fc.boolean(),
  lastNewline: fc.boolean(),
  twoRowHeader: fc.boolean(),
  otherYears: fc.boolean(),
});
const CLEAN = { delimiter: ',', newline: '\n', padding: '', letterCase: 'toString' };

/** Adds a rate under the same header as one column, which only an upper header row tells apart from it. */
function withRates(table: Cell[][], column: number) {
  const rows = table.map((row, line) => [...row.toSpliced(column, 1), line ? 1.5 : row[column], row[column]]);
  return [rows[0].map(() => '').toSpliced(-2, 2, 'Per 36', 'Final'), ...rows];
}

const whereFor = (dialect) => (dialect.otherYears ? [{ column: 'year', is: ['2031'] }] : undefined);

function write(header: string[], rows: Cell[][], dialect) {
  const { delimiter, newline, padding } = dialect;
  let table = [header.map((name) => name[dialect.letterCase]()), ...rows];
  if (dialect.otherYears) {
    const junk = [...header.map(() => 'junk'), 2030];
    table = table.flatMap((row, line) => (line ? [junk, [...row, 2031]] : [[...row, 'Year']]));
  }
  if (dialect.extraColumns)
    table = table.map((row, line) => [line ? line - 1 : '', ...row, line ? 'a; b, "c"' : 'Remarks']);
  if (dialect.order !== undefined) table = table.map((row) => shuffled(row, dialect.order));
  if (dialect.twoRowHeader) table = withRates(table, table[0].indexOf(header.at(-1)[dialect.letterCase]()));
  const empty = table[0].map(() => '');
  if (dialect.blankRows) table = table.flatMap((row) => [row, [], empty]);
  if (dialect.title) table.unshift(empty.with(0, dialect.title));

  const writeCell = (cell: Cell) => {
    const text =
      typeof cell === 'number' && dialect.decimalComma ? String(cell).replace('.', ',') : String(cell);
    const isQuoted = dialect.quoteAll || text.includes(delimiter) || /["\n]/.test(text);
    return padding + (isQuoted ? `"${text.replaceAll('"', '""')}"` : text) + padding;
  };
  const lines = [
    ...(dialect.sepLine ? [`sep=${delimiter}`] : []),
    ...table.map((row) => row.map(writeCell).join(delimiter)),
  ];
  return (dialect.mark ? '\ufeff' : '') + lines.join(newline) + (dialect.lastNewline ? newline : '');
}

const names = fc.constantFrom(
  'Isles, The',
  'Südmark',
  'NA',
  'a;b',
  'x|y',
  `O'Vale "B"`,
  'Север',
  'two\nlines',
  'Team 7',
  '北',
  '=1+1',
);
const hundredths = (least: number, most: number) =>
  fc.integer({ min: least * 100, max: most * 100 }).map((value) => value / 100);
const rowsOf = (...cells: fc.Arbitrary<Cell>[]) => fc.array(fc.tuple(...cells), { maxLength: 40 });
const headersOf = (...roles: string[]) =>
  fc.tuple(...roles.map((spellings) => fc.constantFrom(...spellings.split('/'))));

/** An unnamed last column of numbers is rightly asked about, since a decimal comma would give one too. */
const doubtsOf = (answer) => warningCodes(answer).filter((code) => code !== 'SPOILT_VALUES');

/** The answer and its doubts are those of the clean table. Its own `csv` gives that answer too, and asks nothing. */
function expectCleanAnswer(headers, rows, read, dataOf, adapt = (dialect) => dialect) {
  fc.assert(
    fc.property(
      headers,
      headers,
      rows,
      dialects,
      (clean: string[], header: string[], data: Cell[][], drawn) => {
        const dialect = adapt(drawn);
        const expected = read({ text: write(clean, data, CLEAN), ...ACCEPT_ALL });
        const answer = read({ text: write(header, data, dialect), where: whereFor(dialect), ...ACCEPT_ALL });
        const again = read({ text: answer.csv });
        expect([dataOf(answer), doubtsOf(answer)]).toEqual([dataOf(expected), doubtsOf(expected)]);
        expect(dataOf(again)).toEqual(dataOf(expected));
        // In a result file that column is no longer the last, so its acceptance is not recorded again.
        const written = warningCodes(answer).includes('SPOILT_VALUES') ? again.csv : answer.csv;
        expect(read({ text: written }).csv).toBe(written);
      },
    ),
    seeded(600),
  );
}

const gradesOf = (board) =>
  board.playerPage({}).map((player) => [player.name, player.rule, player.listRatings()]);

test('a draft table gives the clean answer in any dialect', () => {
  expectCleanAnswer(
    headersOf(
      'Player/Name/Игрок',
      'Ht/Height (cm)/Рост',
      'WINGSPAN/Размах рук',
      'PTS/pts_pg/ncaa_ppg/Очки',
      'REB/TRB/Подборы',
      'AST/APG/Передачи',
    ),
    rowsOf(
      names,
      hundredths(150, 250),
      hundredths(150, 270),
      hundredths(0, 40),
      hundredths(0, 12),
      hundredths(0, 12),
    ),
    draft.gradeText,
    gradesOf,
  );
});

test('two joined tables do, each in its own dialect and order', () => {
  const header = ['Player', 'Ht', 'Wingspan', 'PTS', 'REB', 'AST'];
  const players = rowsOf(
    hundredths(150, 250),
    hundredths(150, 270),
    hundredths(0, 40),
    hundredths(0, 12),
    hundredths(0, 12),
  );
  fc.assert(
    fc.property(players, dialects, dialects, (values, first, second) => {
      const rows = values.map((row, index) => [`Zoë N${index}`, ...row]);
      const sizes = rows.map((row, index) => [`N${index}, ZOE`, ...row.slice(1, 3)]);
      const board = draft.gradeText({
        text: write(
          header.toSpliced(1, 2),
          rows.map((row) => row.toSpliced(1, 2)),
          first,
        ),
        where: whereFor(first),
        accept: [InputNoticeCode.SPOILT_VALUES],
        join: {
          text: write(header.slice(0, 3), shuffled(sizes, second.order), second),
          where: whereFor(second),
        },
      });
      const expected = gradesOf(draft.gradeText({ text: write(header, rows, CLEAN) }));
      expect([gradesOf(board), gradesOf(draft.gradeText({ text: board.csv }))]).toEqual([expected, expected]);
    }),
    seeded(400),
  );
});

test('an olympiad table does', () => {
  expectCleanAnswer(
    headersOf(
      'Country/Team/Region/Провинция/Команда/Страна/Регион',
      'Score/Total/Points/Балл/Баллы/Сумма/Итог',
    ),
    rowsOf(names, hundredths(-5, 2000)),
    olympiad.fromText,
    (solved) => solved.provincePage({}).map((own) => [own.name, own.listPlaces(), own.minimumAppeals]),
  );
});

test.each([
  ['words', fc.constantFrom('rock', 'Paper', 'S', 'камень', 'Б', 'ножницы')],
  ['codes', fc.constantFrom('1', '2', '4')],
])('a game log in %s does', (_, gesture) => {
  expectCleanAnswer(
    headersOf('Red', 'Green', 'Blue'),
    fc.array(fc.tuple(gesture, gesture, gesture), { minLength: 1, maxLength: 40 }),
    rps.scoreText,
    (scored) => scored.roundPage({}).map(({ gestures }) => gestures),
    // The order of the columns is the order of the seats.
    (dialect) => ({ ...dialect, order: undefined, twoRowHeader: false, otherYears: false }),
  );
});
