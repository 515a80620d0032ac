// Requests that are made from a few choices, each of which can make one odd. The search for costly ones varies these.
import { QUESTION_CODES } from '../dist/diagnostics/codes.js';
import { MOST_AWARDS } from '../dist/problems/olympiad/options.js';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const aliased = (count, selection) =>
  times(count, (at) => `a${at}: ${selection.replaceAll('#', at)}`).join(' ');

/** A text ends at the row that passes this, which keeps each try short. */
const LONGEST_TEXT = 300_000;

/** What a cell is filled with. `#` is a number that varies. */
const FILLERS = [
  '',
  'a',
  '#',
  'a#',
  ' ',
  'a b',
  'a,',
  '""',
  '\n',
  '1.',
  "6'",
  '-',
  '=',
  '\u3003',
  'Я',
  'é',
  '\ufdfa',
  '\u0301\u0316',
  '\u0591\u05b0',
  '\u200b',
  '😀',
];
const HEADERS = [
  '',
  'x',
  'x#',
  'Day #',
  'Year',
  'Grade',
  'Rank',
  'Total',
  'Points',
  'Team',
  'Award',
  'Height',
  'Games',
  'Match',
  'x# (Umpire)',
  'Place (Umpire)',
];

const NOTICES = 'notices(limit: 20) { message }';
const COMMON = [
  '__typename',
  'id',
  'csv',
  'csv(offset: #, limit: 1)',
  'csv(offset: 1, limit: 0)',
  NOTICES,
  'columns { role }',
  'columns { values }',
];
const OLYMPIAD = [
  ...COMMON,
  'minimumAppeals',
  'participants(limit: 1) { cell(column: "x#") }',
  'participants { cell(column: "Name") }',
  'participantCount(search: "z#")',
  'provinces(limit: 1, orderBy: NAME) { number }',
  'provinces(limit: 1, orderBy: AWARDS) { awardCounts }',
  'provinces(limit: 1, search: "z#") { number }',
  'province(name: "z#") { number }',
  'provinces { appealAgainst(limit: 1) { number } nextInLine { line } }',
  'afterAppeals(against: [1]) { participantChanges(limit: 1) { placeAfter } }',
  'afterAppeals(against: $numbers) { quota }',
  'provinces { appealAgainst(among: $numbers, limit: 1) { number } }',
  'province(name: $word) { number }',
  'participantCount(search: $word)',
  'participants { cell(column: $word) }',
  'awards { holderCount lowestScore }',
  'provinces { awardCounts }',
];
const DRAFT = [
  ...COMMON,
  'counts { count }',
  'playerCount(search: "z#")',
  'players(limit: 1, orderBy: NAME) { number }',
  'players(limit: 1, orderBy: CATEGORY) { cell(column: "x#") }',
  'players { promotions { metric } }',
  'playerCount(search: $word)',
  'players { cell(column: $word) }',
  'unmatched { name }',
];
const LOG = [...COMMON, 'players { candies }', 'rounds(limit: 1, offset: #) { totals }'];
const byGroup = (field, selections) => [
  ...COMMON,
  'groups(sorted: true) { values }',
  ...selections.map((each) => `groups { ${field} { ${each} } }`),
];

const OLYMPIAD_TABLE = { header: 'Name,Country,Score', cells: (name, team, n) => [name, team, n] };
const DRAFT_TABLE = {
  header: 'Name,Height,Wingspan,PPG,RPG,APG',
  cells: (name, _team, n) => [name, 180 + (n % 40), 200, n % 30, 5, 5],
};
const LOG_TABLE = {
  header: 'Red,Green,Blue',
  cells: (_name, _team, n) => ['rock', 'paper', n % 2 ? 'rock' : 'paper'],
};
const TEXT = 'text: $text, accept: $accept, where: $where';
const JUDGED = `${TEXT}, awards: $awards, skipIncompleteRows: true`;
const GRADED = `${TEXT}, skipIncompleteRows: true`;

/** The same table with a column to group by. */
const withGroups = ({ header, cells }) => ({
  header: `${header},Set`,
  cells: (name, team, n, group) => [...cells(name, team, n), group],
});
/** Some of a table's columns after its names. */
const partOf = ({ header, cells }, from, to) => {
  const part = (all) => [all[0], ...all.slice(from, to)];
  return { header: part(header.split(',')).join(), cells: (...values) => part(cells(...values)) };
};

const PROBLEMS = {
  olympiad: [OLYMPIAD_TABLE, `olympiadAppealsFromText(${JUDGED})`, OLYMPIAD],
  'olympiad by group': [
    withGroups(OLYMPIAD_TABLE),
    `olympiadAppealsByGroup(${JUDGED}, groupBy: "Set")`,
    byGroup('olympiad', OLYMPIAD),
  ],
  results: [OLYMPIAD_TABLE, 'olympiadAppealsFromResults(results: $results, awards: $awards)', OLYMPIAD],
  draft: [DRAFT_TABLE, `draftCategoryFromText(${GRADED})`, DRAFT],
  'draft with a join': [partOf(DRAFT_TABLE, 1, 3), `draftCategoryFromText(${GRADED}, join: $join)`, DRAFT],
  log: [LOG_TABLE, `rpsTournamentFromText(${TEXT})`, LOG],
  'log by group': [
    withGroups(LOG_TABLE),
    `rpsTournamentByGroup(${TEXT}, groupBy: "Set")`,
    byGroup('tournament', LOG),
  ],
};

/** The values of each choice. The first is the ordinary one. */
export const CHOICES = {
  problem: Object.keys(PROBLEMS),
  selection: times(Math.max(...Object.values(PROBLEMS).map(([, , { length }]) => length)), (index) => index),
  acceptsAll: [true, false],
  rootAliases: [1, 10, 100],
  fieldAliases: [1, 10, 100],
  rows: [10_000, 2, 30, 1000, 40_000],
  teams: [50, 1, 3000, 40_000],
  scores: [600, 1, 40_000],
  name: ['a', ...FILLERS],
  nameLength: [1, 10, 100, 5000, 50_000],
  team: ['a', ...FILLERS],
  teamLength: [1, 10, 100, 5000],
  extraColumns: [1, 0, 15, 100, 450, 16_000],
  extraHeader: HEADERS,
  extraCell: FILLERS,
  extraLength: [1, 10, 1000, 50_000],
  extraValues: [1, 2, 60, 5000],
  upperCell: FILLERS,
  upperLength: [0, 1, 50, 5000],
  groups: [60, 1, 1000, 10_000],
  group: ['a', ...FILLERS],
  groupLength: [1, 100, 5000],
  numbers: [1, 10, 1000, 250_000],
  distinctNumbers: [1, 50, 40_000],
  word: ['a', ...FILLERS],
  wordLength: [1, 15, 60, 900, 64_000],
  filters: [0, 1, 20],
  filterColumn: [1, 2, 3, 4],
  filteredColumns: [1, 20],
  filterList: ['isNot', 'is'],
  filterValues: [1, 100, 20_000],
  awards: [0, 1, MOST_AWARDS],
  awardTerm: ['percent', 'count', 'minScore'],
  joinedRows: [10_000, 1, 40_000],
  joinedName: [undefined, ...FILLERS],
  joinedColumns: [1, 450, 16_000],
};

export const ORDINARY = Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first]));

const fill = (filler, length, number) => filler.replaceAll('#', number).repeat(length);
const quoted = (cell) => (/[,\n"]/.test(cell) ? `"${cell}"` : cell);

/** A row's name, team, score and group. */
function valuesAt(row, made) {
  const mixed = (row * 7919) % 40_009;
  return [
    // The first letter's case varies, so that no two long names are alike byte for byte.
    made.name && `${'nN'[row % 2]}${fill(made.name, made.nameLength, mixed)}${mixed}`,
    made.team && `t${fill(made.team, made.teamLength, 1)}${mixed % made.teams}`,
    (mixed * 31) % made.scores,
    `g${fill(made.group, made.groupLength, 1)}${row % made.groups}`,
  ];
}

function textOf({ header, cells }, made) {
  const { extraColumns } = made;
  const lines = [[header, ...times(extraColumns, (at) => made.extraHeader.replace('#', at))].join()];
  const upper = (at) =>
    at % 200 === 0 && at < 1000 ? quoted(`${fill(made.upperCell, made.upperLength, 1)}${at}a`) : '';
  if (made.upperLength > 0) lines.unshift([header.replace(/\w/g, ''), ...times(extraColumns, upper)].join());

  for (
    let row = 0, length = lines.join().length;
    row < made.rows && length < (made.longestText ?? LONGEST_TEXT);
    row++
  ) {
    const extra = quoted(fill(made.extraCell, made.extraLength, row % made.extraValues));
    const width = extra ? Math.min(extraColumns, Math.ceil(LONGEST_TEXT / extra.length)) : 0;
    lines.push(
      [
        ...cells(...valuesAt(row, made))
          .map(String)
          .map(quoted),
        ...times(width, () => extra),
      ].join(),
    );
    length += lines.at(-1).length;
  }
  return lines.join('\n');
}

/** As many of these as are about as long as a text. */
function bounded(count, make) {
  return times(Math.min(count, Math.ceil(LONGEST_TEXT / JSON.stringify(make(0)).length)), make);
}

const wordOf = (made, number = 1) => fill(made.word, made.wordLength, number);

/** Each variable's type and value. */
const VARIABLES = {
  text: ['String!', (made) => textOf(PROBLEMS[made.problem][0], made)],
  accept: ['[InputNoticeCode!]', (made) => (made.acceptsAll ? QUESTION_CODES : [])],
  numbers: ['[Int!]!', (made) => times(made.numbers, (at) => 1 + (at % made.distinctNumbers))],
  word: ['String!', wordOf],
  results: [
    '[OlympiadResultInput!]!',
    (made) =>
      bounded(made.rows, (row) => {
        const [name, province, score] = valuesAt(row, made);
        return { name, province, score };
      }),
  ],
  where: [
    '[RowFilterInput!]',
    (made) =>
      bounded(made.filters, (index) => ({
        column: `#${made.filterColumn + (index % made.filteredColumns)}`,
        [made.filterList]: bounded(made.filterValues, (at) => `${wordOf(made, at)}${at}`),
      })),
  ],
  awards: [
    '[OlympiadAwardInput!]',
    (made) =>
      made.awards === 0
        ? null
        : times(made.awards, (at) => ({
            name: `${at}${wordOf(made).slice(0, 90)}`,
            [made.awardTerm]: made.awardTerm === 'minScore' ? 300 - at : 1 + 2 * at,
          })),
  ],
  join: [
    'DraftJoinInput',
    (made) => ({
      text: textOf(partOf(DRAFT_TABLE, 3), {
        ...made,
        rows: made.joinedRows,
        name: made.joinedName ?? made.name,
        extraColumns: made.joinedColumns,
      }),
    }),
  ],
};

/** @param changes The choices that differ from the ordinary ones. */
export function requestOf(changes) {
  const made = { ...ORDINARY, ...changes };
  const [, field, selections] = PROBLEMS[made.problem];
  const selection =
    typeof made.selection === 'string' ? made.selection : selections[made.selection % selections.length];
  const inner = aliased(made.rootAliases > 10 ? 1 : made.fieldAliases, selection);
  const roots = times(made.rootAliases, (at) => `r${at}: ${field} { ${inner} }`).join(' ');
  const used = Object.entries(VARIABLES).filter(([name]) => roots.includes(`$${name}`));
  const body = JSON.stringify({
    query: `query (${used.map(([name, [type]]) => `$${name}: ${type}`).join()}) { ${roots} }`,
    variables: Object.fromEntries(used.map(([name, [, valueOf]]) => [name, valueOf(made)])),
  });
  return { body: Buffer.from(body), selection };
}
