import type { Columns } from './columns';
import type { Heading } from './headers';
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
  columns: Columns<Name | 'name'>,
  role: Role<'name'>,
): number[] {
  if (columns.isChosen('name')) return [columns.choice('name') ?? []].flat();
  const { headings, ownColumns } = columns.table;
  const own = (column: number): Heading => headings[column].own;
  const find = (word: RegExp): number | undefined =>
    ownColumns.find((column) => !columns.roleOf(column) && word.test(own(column).compact));

  const [given, family] = [find(GIVEN), find(FAMILY)];
  const best = columns.candidates(role);
  const isWhole = (column: number): boolean =>
    column !== given && column !== family && columns.fit(role, column) === Fit.EXACT;
  let found = best.slice(0, 1);
  if (given !== undefined && family !== undefined && !best.slice(0, 1).some(isWhole)) {
    // Russian lists keep their own order, which is family name first as often as not.
    found = own(family).compact === 'фамилия' && family < given ? [family, given] : [given, family];
  }
  if (found.length > 0) columns.take('name', ...found);
  return found;
}

export function nameAt(row: Row, nameColumns: readonly number[]): string | null {
  if (nameColumns.length === 1) return row.cell(nameColumns[0]) || null;
  return (
    nameColumns
      .map((column) => row.cell(column))
      .join(' ')
      .trim() || null
  );
}
