import { InputNoticeCode, type Remark } from '../input/notices';
import { type Binding, MOST_COMPARED } from './binding';
import type { Column } from './column';
import { Fit, type Role } from './role';

/**
 * Warns where a role was given by its header, and a column that lost to it holds other values.
 * @param differs Says whether a column is a real alternative.
 */
export function otherColumnFits<Name extends string>(
  binding: Binding<Name>,
  role: Role<Name>,
  column: Column,
  differs: (other: Column) => boolean,
): Remark | undefined {
  if (binding.isChosen(role.name)) return undefined;
  // `School` stands beside `Region` in most results, and is no alternative to it.
  const least = role.fit(column) >= Fit.LOOSE ? Fit.LOOSE : Fit.FALLBACK_LOOSE;
  const other = binding.fitting(role, least).slice(0, MOST_COMPARED).find(differs);
  if (!other) return undefined;
  const leadIn = `Took ${role.name} from ${column.label}, but ${other.label} fits too and holds other values. To settle it,`;
  return binding.advise(InputNoticeCode.OTHER_COLUMN_FITS, other, role.name, leadIn, other);
}
