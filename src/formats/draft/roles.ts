import { Role } from '../table/role';
import { UNITS } from './lengths';

export type DraftRole = 'name' | 'height' | 'wingspan' | 'points' | 'rebounds' | 'assists';

const LENGTH_UNITS = [
  'ftin',
  ...UNITS.flatMap(({ spellings }) => spellings.flatMap((unit) => [unit, `in${unit}`])),
].join(' ');
const PER_GAME = 'pg g pergame game avg average заигру заматч';
const COMPARISONS = 'rank to tov vs minus allowed';
/** A season's sum. Total rebounds are something else: offensive and defensive together. */
const NOT_AN_AVERAGE = `${COMPARISONS} total всего`;

export const NAME_ROLE = new Role<DraftRole>('name', {
  names: 'name player prospect playername fullname игрок имя фио фамилия',
  never: 'id no number team school college club команда',
});

/** In metric order. */
export const METRIC_ROLES: readonly Role<DraftRole>[] = [
  new Role('height', { names: 'height ht hgt рост', units: LENGTH_UNITS, never: `${COMPARISONS} jump` }),
  new Role('wingspan', {
    names: 'wingspan armspan размах размахрук',
    units: LENGTH_UNITS,
    never: COMPARISONS,
  }),
  new Role('points', { names: 'points pts ppg очки очков', units: PER_GAME, never: NOT_AN_AVERAGE }),
  new Role('rebounds', {
    names: 'rebounds reb rebs trb rpg подборы подборов',
    units: PER_GAME,
    never: `${COMPARISONS} o d`,
  }),
  new Role('assists', {
    names: 'assists ast asts apg передачи передач',
    units: PER_GAME,
    never: NOT_AN_AVERAGE,
  }),
];

export const DRAFT_ROLES: readonly Role<DraftRole>[] = [...METRIC_ROLES, NAME_ROLE];
