import type { Column } from '../../table/column';
import { anyWordOf } from '../../table/headers';
import { NOT_OWN_NAME } from '../../table/names';
import { Role } from '../../table/role';
import { UNITS } from './lengths';
import type { DraftRole } from './options';

const LENGTH_UNITS = [
  'ftin',
  ...UNITS.flatMap(({ spellings }) => spellings.flatMap((unit) => [unit, `in${unit}`])),
].join(' ');
const PER_GAME = 'pg g pergame game avg average заигру заматч';
const TOTAL = 'total totals всего';
const COMPARISONS = 'rank to tov vs minus allowed';

export const NAME_ROLE = new Role(
  'name',
  {
    names: 'name player prospect playername fullname игрок имя фио фамилия',
    never: NOT_OWN_NAME,
    neverSign: /[#№]/,
  },
  { names: 'athlete surname спортсмен' },
);

/** Never taken unasked: it only tells that the statistics may be totals. */
export const GAMES_ROLE = new Role('games', {
  names: 'g gp gms games gamesplayed matches и игры игр матчи матчей',
  never: `${COMPARISONS} per started missed won lost pts reb trb ast points rebounds assists mp fg ft очки подборы передачи`,
});

const SIZE_ROLES: readonly Role<DraftRole>[] = [
  new Role(
    'height',
    { names: 'height ht hgt рост', units: LENGTH_UNITS, never: `${COMPARISONS} jump` },
    { names: 'feet', units: '', never: '*' },
  ),
  new Role(
    'wingspan',
    { names: 'wingspan armspan размах размахрук', units: LENGTH_UNITS, never: COMPARISONS },
    { names: 'wngspn wingspn' },
  ),
];

/** @param sums The words that rule a column out for being a season's sum. Total rebounds are offensive and defensive together. */
function statisticRoles(units: string, sums: string): Role<DraftRole>[] {
  return [
    new Role('points', { names: 'points pts ppg очки очков', units, never: `${COMPARISONS} ${sums}` }),
    new Role(
      'rebounds',
      { names: 'rebounds reb rebs trb rpg подборы подборов', units, never: `${COMPARISONS} o d` },
      { names: 'treb' },
    ),
    new Role('assists', {
      names: 'assists ast asts apg передачи передач',
      units,
      never: `${COMPARISONS} ${sums}`,
    }),
  ];
}

/** In metric order. */
export const METRIC_ROLES = [...SIZE_ROLES, ...statisticRoles(PER_GAME, 'total всего')];
/** The same, for a caller who divides by games. */
export const METRIC_ROLES_OF_TOTALS = [...SIZE_ROLES, ...statisticRoles(`${PER_GAME} ${TOTAL}`, '')];

const PER_GAME_WORD = anyWordOf(`${PER_GAME} ppg rpg apg averages mean игру средн* ср`);

export function saysPerGame({ heading }: Column): boolean {
  return heading.has(PER_GAME_WORD);
}

export function saysTotals({ heading }: Column): boolean {
  return heading.hasAny(['totals']);
}
