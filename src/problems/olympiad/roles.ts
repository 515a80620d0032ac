import { NOT_OWN_NAME } from '../../table/names';
import { Role } from '../../table/role';
import type { OlympiadRole } from './options';

const SCORES = 'score total points pts балл баллы баллов сумма итог итого очки';
const RANKS = 'rank place ranking position место';
const NOT_A_SCORE = `${RANKS} time penalt* attempts max* pass* team время штраф* макс* проходн* мест`;
const NOT_A_PROVINCE = `${SCORES} ${RANKS} size leader member`;

export const PROVINCE_ROLE = new Role(
  'province',
  { names: 'province country team region nation провинция команда страна регион', never: NOT_A_PROVINCE },
  {
    names: 'university school institution вуз университет школа школы муниципалитет',
    never: `${NOT_A_PROVINCE} type class grade year level address city town stage тип класс адрес директор`,
  },
);
export const SCORE_ROLE = new Role(
  'score',
  {
    names: SCORES,
    units: 'pts points баллов',
    never: NOT_A_SCORE,
    hasMaximum: true,
  },
  { names: 'sum σ result marks global сума бал балів результат всего', never: `${NOT_A_SCORE} id` },
);
export const RANK_ROLE = new Role(
  'rank',
  {
    names: RANKS,
    never: 'birth team country region* start* регион* рождения учебы жительства',
    isTitleAbove: true,
  },
  { names: 'pos rk місце', never: '*' },
);
export const NAME_ROLE = new Role('name', {
  names:
    'name fullname participant contestant student pupil surname участник участника фио имя фамилия ученик',
  never: `${NOT_OWN_NAME} ${SCORES} ${RANKS}`,
  neverSign: /[#№]/,
});

export const OLYMPIAD_ROLES: readonly Role<OlympiadRole>[] = [
  PROVINCE_ROLE,
  SCORE_ROLE,
  RANK_ROLE,
  NAME_ROLE,
];
