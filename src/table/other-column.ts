import { InputNoticeCode, type Remark } from '../diagnostics/notices';
import type { Advice } from '../diagnostics/requirements';
import { say } from '../diagnostics/wording';
import { type Binding, MOST_COMPARED } from './binding';
import type { Column } from './column';
import { holdsNoNumber, isMissing } from './numbers';
import { Fit, type Role } from './role';

/** The columns that lost a role to this one by their headers. None where the caller chose it. */
export function runnersUp<Name extends string>(
  binding: Binding<Name>,
  role: Role<Name>,
  column: Column,
): Column[] {
  if (binding.isChosen(role.name)) return [];
  // `School` stands beside `Region` in most results, and is no alternative to it.
  const least = role.fit(column) >= Fit.LOOSE ? Fit.LOOSE : Fit.FALLBACK_LOOSE;
  return binding.fitting(role, least).slice(0, MOST_COMPARED);
}

/** Of several doubts of one kind, the first that could change the answer; or else the first, as harmless. */
export function gravest<Doubt>(
  doubts: readonly Doubt[],
  matters: (doubt: Doubt) => boolean,
  describe: (doubt: Doubt) => Remark,
): Remark | undefined {
  if (doubts.length === 0) return undefined;
  const grave = doubts.find(matters);
  return { ...describe(grave ?? doubts[0]), isHarmless: !grave };
}

export function otherColumnFits<Name extends string>(
  binding: Binding<Name>,
  name: Name,
  column: Column,
  other: Column,
): Remark {
  const leadIn = `Took ${name} from ${column.label}, but ${other.label} fits too and holds other values. To settle it,`;
  return binding.advise(InputNoticeCode.OTHER_COLUMN_FITS, other, name, leadIn, other);
}

/** Advice to take the first free column that one of these roles fits, and that most rows have filled. */
export function standIn<Name extends string>(
  binding: Binding<Name>,
  roles: readonly Role<Name>[],
  holdsText = false,
): Advice | undefined {
  const { rows } = binding.table;
  const isGap = holdsText ? isMissing : holdsNoNumber;
  for (const role of roles) {
    const column = binding
      .fitting(role, Fit.FALLBACK_LOOSE)
      .slice(0, MOST_COMPARED)
      .find((each) => 2 * rows.filter((row) => isGap(each.cell(row))).length < rows.length);
    if (!column) continue;
    const choose = binding.choosing(role.name, column);
    return {
      advice: (wording) =>
        `To use ${column.label}${binding.reading.isJoined ? ' of the joined table' : ''} instead, ${say(choose, wording)}.`,
      path: binding.path(role.name),
    };
  }
  return undefined;
}
