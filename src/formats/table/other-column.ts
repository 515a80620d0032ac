import { InputNoticeCode, type Remark } from '../../input/notices';
import { say } from '../../input/wording';
import { type Columns, MOST_COMPARED } from './columns';
import { Fit, type Role } from './role';

/**
 * Warns where a role was given by its header, and a column that lost to it holds other values.
 * @param differs Says whether a column is a real alternative.
 */
export function otherColumnFits<Name extends string>(
  columns: Columns<Name>,
  role: Role<Name>,
  column: number,
  differs: (other: number) => boolean,
): Remark | undefined {
  if (columns.isChosen(role.name)) return undefined;
  // `School` stands beside `Region` in most results, and is no alternative to it.
  const least = columns.fit(role, column) >= Fit.LOOSE ? Fit.LOOSE : Fit.FALLBACK_LOOSE;
  const other = columns.fitting(role, least).slice(0, MOST_COMPARED).find(differs);
  if (other === undefined) return undefined;
  const { table } = columns;
  return {
    code: InputNoticeCode.OTHER_COLUMN_FITS,
    line: table.topLine,
    column: other,
    path: columns.path(role.name),
    text: (wording) =>
      `Took ${role.name} from ${table.describe(column)}, but ${table.describe(other)} fits too and holds other values. ` +
      `To settle it, ${say(columns.choosing(role.name, other), wording)}.`,
  };
}
