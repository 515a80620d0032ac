import { Role } from '../table/role';

export type OlympiadRole = 'province' | 'score' | 'rank';

const SCORES = 'score total points pts балл баллы баллов сумма итог итого очки';
const RANKS = 'rank place ranking position место';

export const PROVINCE_ROLE = new Role<OlympiadRole>('province', {
  names: 'province country team region nation провинция команда страна регион',
  never: `${SCORES} ${RANKS} size leader member`,
});
export const SCORE_ROLE = new Role<OlympiadRole>('score', {
  names: SCORES,
  units: 'pts points баллов',
  never: `${RANKS} time penalt* attempts max* pass* team время штраф* макс* проходн* мест`,
  hasMaximum: true,
});
export const RANK_ROLE = new Role<OlympiadRole>('rank', {
  names: RANKS,
  never: 'birth team country region* start* регион* рождения учебы жительства',
});

export const OLYMPIAD_ROLES: readonly Role<OlympiadRole>[] = [PROVINCE_ROLE, SCORE_ROLE, RANK_ROLE];
