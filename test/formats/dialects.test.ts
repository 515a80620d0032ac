import fc from 'fast-check';
import { seeded, shuffled } from '../support/random';
import { draft, olympiad, rps } from '../support/services';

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
});
const CLEAN = { delimiter: ',', newline: '\n', padding: '', letterCase: 'toString' };

function write(header: string[], rows: Cell[][], dialect) {
  const { delimiter, newline, padding } = dialect;
  let table = [header.map((name) => name[dialect.letterCase]()), ...rows];
  if (dialect.extraColumns)
    table = table.map((row, line) => [line ? line - 1 : '', ...row, line ? 'a; b, "c"' : 'Remarks']);
  if (dialect.order !== undefined) table = table.map((row) => shuffled(row, dialect.order));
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
);
const hundredths = (least: number, most: number) =>
  fc.integer({ min: least * 100, max: most * 100 }).map((value) => value / 100);
const rowsOf = (...cells: fc.Arbitrary<Cell>[]) => fc.array(fc.tuple(...cells), { maxLength: 40 });
const headersOf = (...roles: string[]) =>
  fc.tuple(...roles.map((spellings) => fc.constantFrom(...spellings.split('/'))));

function expectCleanAnswer(headers, rows, answer: (text: string) => unknown, adapt = (dialect) => dialect) {
  fc.assert(
    fc.property(
      headers,
      headers,
      rows,
      dialects,
      (clean: string[], header: string[], data: Cell[][], dialect) => {
        expect(answer(write(header, data, adapt(dialect)))).toEqual(answer(write(clean, data, CLEAN)));
      },
    ),
    seeded(600),
  );
}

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
    (text) =>
      draft
        .gradeText({ text })
        .playerPage({})
        .map((player) => [player.name, player.rule, player.listRatings()]),
  );
});

test('an olympiad table does', () => {
  expectCleanAnswer(
    headersOf(
      'Country/Team/Region/Провинция/Команда/Страна/Регион',
      'Score/Total/Points/Балл/Баллы/Сумма/Итог',
    ),
    rowsOf(names, hundredths(-5, 2000)),
    (text) =>
      olympiad
        .fromText({ text })
        .provincePage({})
        .map((own) => [own.name, own.listPlaces(), own.minimumAppeals]),
  );
});

test.each([
  ['words', fc.constantFrom('rock', 'Paper', 'S', 'камень', 'Б', 'ножницы')],
  ['codes', fc.constantFrom('1', '2', '4')],
])('a game log in %s does', (_, gesture) => {
  expectCleanAnswer(
    headersOf('Red', 'Green', 'Blue'),
    fc.array(fc.tuple(gesture, gesture, gesture), { minLength: 1, maxLength: 40 }),
    (text) =>
      rps
        .scoreText({ text })
        .roundPage({})
        .map(({ gestures }) => gestures),
    // The order of the columns is the order of the seats.
    (dialect) => ({ ...dialect, order: undefined }),
  );
});
