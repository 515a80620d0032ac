import type { View } from './view';
import type { Column } from './column';
import { Fit, type Role } from './role';
import type { Row } from './rows';

const GIVEN = /^(?:(?:player|participant|student)?(?:first|given|fore)name|first|name|имя)$/;
const FAMILY = /^(?:(?:player|participant|student)?(?:last|family|sur)name|last|фамилия)$/;

/** Words that show a name to be someone else's, or something else's. */
export const NOT_OWN_NAME = `
  id no number code team school college club university country region province nation city scout* coach* agent*
  teacher* mentor* leader* parent* file user middle команд* школ* регион* стран* тренер* учител* педагог* наставник*
  руководител* код шифр класс статус status`;

/** The column of people's names; or two, where given and family names stand apart. None where the table has no names. */
export function findNameColumns<Name extends string>(
  view: View<Name | 'name'>,
  role: Role<'name'>,
): Column[] {
  if (view.chosen.has('name')) return [view.chosen.get('name') ?? []].flat();
  const { free } = view;
  const [given, family] = [GIVEN, FAMILY].map((word) =>
    free.find(({ heading }) => word.test(heading.own.compact)),
  );
  const isWhole = (column: Column): boolean =>
    column !== given && column !== family && role.fit(column) === Fit.EXACT;
  let found = view.candidates(role).slice(0, 1);
  if (given && family && !found.some(isWhole)) {
    // Russian lists keep their own order, which is family name first as often as not.
    const isFamilyFirst = family.heading.own.compact === 'фамилия' && family.index < given.index;
    found = isFamilyFirst ? [family, given] : [given, family];
  }
  if (found.length > 0) view.take('name', ...found);
  return found;
}

export function nameAt(row: Row, nameColumns: readonly Column[]): string | null {
  if (nameColumns.length === 1) return nameColumns[0].cell(row) || null;
  const parts = nameColumns.map((column) => column.cell(row));
  return parts.join(' ').trim() || null;
}
