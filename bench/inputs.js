// Request bodies. All are made from a fixed seed.

export function randomSource(seed = 1) {
  let state = seed;
  return (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
}

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
export const body = (field, argument, type, value, selection) =>
  JSON.stringify({
    query: `query ($${argument}: ${type}) { ${field}(${argument}: $${argument}) { ${selection} } }`,
    variables: { [argument]: value },
  });

const PROVINCES = 'provinces { number diplomas minimumAppeals }';
const PLAYERS = 'players { category categoryCode }';
const ranking = (numbers, selection = PROVINCES) =>
  body('olympiadAppeals', 'ranking', '[Int!]!', numbers, selection);

function results(provinces, sizeOf) {
  const random = randomSource();
  const rows = times(provinces, (index) =>
    times(sizeOf(index), () => ({ province: `P${index}`, score: random(1e6) })),
  ).flat();
  return body('olympiadAppealsFromResults', 'results', '[OlympiadResultInput!]!', rows, PROVINCES);
}

function table(field, selection, header, rows, rowOf) {
  const random = randomSource();
  return body(
    `${field}FromText`,
    'text',
    'String!',
    [header, ...times(rows, (index) => rowOf(random, index))].join('\r\n'),
    selection,
  );
}

export function draft(count) {
  const random = randomSource();
  const player = () => ({
    heightCm: 180 + random(50),
    wingspanCm: 190 + random(70),
    points: random(300) / 10,
    rebounds: random(100) / 10,
    assists: random(100) / 10,
  });
  return body('draftCategory', 'players', '[DraftPlayerInput!]!', times(count, player), PLAYERS);
}

export function randomRanking(provinces, selection) {
  const random = randomSource();
  const numbers = times(4 * provinces, (index) => (index % provinces) + 1);
  for (let last = numbers.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [numbers[last], numbers[other]] = [numbers[other], numbers[last]];
  }
  return ranking(numbers, selection);
}

/** By the number of provinces. */
export const OLYMPIADS = {
  'Random ranking': randomRanking,
  'Sorted ranking': (count) => ranking(times(4 * count, (index) => (index >> 2) + 1)),
  'Interleaved ranking': (count) => ranking(times(4 * count, (index) => (index % count) + 1)),
  'Results, one team of half the field': (count) => results(count, (index) => (index === 0 ? count : 1)),
  'Results, 223 and 707 team sizes': (count) =>
    results(count, (index) => (index < Math.sqrt(2 * count) - 1 ? index + 1 : 1)),
};

/** The results of several years, whose rows are mixed. */
export function yearsTable(rows, years, provinces) {
  const random = randomSource();
  const rowOf = (index) =>
    `${1970 + random(years)};P${index};Land ${random(provinces)};${random(600)},${random(100)}`;
  return ['Year;Name;Country;Score', ...times(rows, rowOf)].join('\r\n');
}

const SYLLABLES = [
  'an',
  'bo',
  'chi',
  'da',
  'el',
  'fu',
  'gi',
  'ho',
  'ko',
  'lu',
  'mar',
  'ni',
  'os',
  'ra',
  'sen',
  'ti',
];

/** A jury's table, best first, whose ranks and medals every check has to read. With several years, it has a column of them too. */
export function resultsTable(rows, years = 1) {
  const random = randomSource();
  const word = (length) =>
    times(length, () => SYLLABLES[random(SYLLABLES.length)])
      .join('')
      .replace(/./, (first) => first.toUpperCase());
  const countries = [...new Set(times(200, () => `${word(3)}ia`))];
  const contestOf = (year) => {
    const count = Math.round(rows / years);
    const results = times(count, () => times(3, () => random(101))).map((tasks) => [
      ...tasks,
      tasks[0] + tasks[1] + tasks[2],
    ]);
    let rank = 0;
    return results
      .sort((a, b) => b[3] - a[3])
      .map((scores, at) => {
        if (scores[3] !== results[at - 1]?.[3]) rank = at + 1;
        const medal =
          ['Gold', 'Silver', 'Bronze'][[12, 4, 2].findIndex((part) => rank <= count / part)] ?? '';
        const cells = [
          rank,
          `${word(2)} ${word(3)}`,
          countries[random(countries.length)],
          'FM'[random(2)],
          ...scores,
          medal,
        ];
        return (years > 1 ? [...cells, 1970 + year] : cells).join();
      });
  };
  return [
    `Rank,Name,Country,Sex,Task 1,Task 2,Task 3,Score,Medal${years > 1 ? ',Year' : ''}`,
    ...times(years, contestOf).flat(),
  ].join('\r\n');
}

const GESTURES = ['rock', 'paper', 'scissors'];

/** By the number of rows. */
export const TABLES = {
  'Draft table in feet and inches': (rows) =>
    table('draftCategory', PLAYERS, 'Player,Ht,Wingspan,PPG,TRB,AST', rows, (random, index) =>
      [
        `"Prospect, ${index}"`,
        `6-${random(12)}`,
        `7' ${random(48) / 4}''`,
        random(300) / 10,
        random(100) / 10,
        random(100) / 10,
      ].join(),
    ),
  'Two draft tables, joined': (rows) => {
    const random = randomSource();
    const statistics = times(
      rows,
      (index) => `Zoë N${index},${random(300) / 10},${random(100) / 10},${random(100) / 10}`,
    );
    const sizes = times(
      rows,
      (index) => `"N${(index * 7919) % rows}, ZOE",${72 + random(48) / 4},${76 + random(64) / 4}`,
    );
    return JSON.stringify({
      query: `query ($text: String!, $join: DraftJoinInput) { draftCategoryFromText(text: $text, join: $join) { ${PLAYERS} } }`,
      variables: {
        text: ['Player,PPG,RPG,APG', ...statistics].join('\n'),
        join: { text: ['Name,Height,Wingspan', ...sizes].join('\n') },
      },
    });
  },
  'Game log': (rows) =>
    table('rpsTournament', 'players { name candies }', 'Round\tRed\tGreen\tBlue', rows, (random, index) =>
      [index + 1, ...times(3, () => GESTURES[random(3)])].join('\t'),
    ),
  'Olympiad table': (rows) =>
    table(
      'olympiadAppeals',
      PROVINCES,
      'Name;Country;Score',
      rows,
      (random, index) => `P${index};Land ${random(rows / 4)};${random(600)},${random(100)}`,
    ),
};
