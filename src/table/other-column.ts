import type { Finding } from '../diagnostics/finding';
import type { Advice } from '../diagnostics/requirements';
import { type View, MOST_COMPARED } from './view';
import type { Column } from './column';
import { holdsNoNumber, isMissing } from './numbers';
import { Fit, type Role } from './role';

/** The columns that lost a role to this one by their headers. None where the caller chose it. */
export function runnersUp<Name extends string>(view: View<Name>, role: Role<Name>, column: Column): Column[] {
  if (view.chosen.has(role.name)) return [];
  // `School` stands beside `Region` in most results, and is no alternative to it.
  const least = role.fit(column) >= Fit.LOOSE ? Fit.LOOSE : Fit.FALLBACK_LOOSE;
  return view.fitting(role, least).slice(0, MOST_COMPARED);
}

/** Of several doubts of one kind, the first that could change the answer; or else the first, as harmless. */
export function gravest<Doubt>(
  doubts: readonly Doubt[],
  matters: (doubt: Doubt) => boolean,
  describe: (doubt: Doubt) => Finding,
): Finding | undefined {
  if (doubts.length === 0) return undefined;
  const grave = doubts.find(matters);
  return { ...describe(grave ?? doubts[0]), isHarmless: !grave };
}

export function otherColumnFits<Name extends string>(
  view: View<Name>,
  name: Name,
  column: Column,
  other: Column,
): Finding {
  const text = `The ${name} comes from ${column.label}, but ${other.label} fits too and holds other values.`;
  return {
    ...view.finding('OTHER_COLUMN_FITS', other, name, text, [other]),
    ifAccepted: `Keep ${column.label}`,
  };
}

/** Advice to take the first free column that one of these roles fits, and that most rows have filled. */
export function standIn<Name extends string>(
  view: View<Name>,
  roles: readonly Role<Name>[],
  holdsText = false,
): Advice | undefined {
  const { rows } = view;
  const isGap = holdsText ? isMissing : holdsNoNumber;
  for (const role of roles) {
    const column = view
      .fitting(role, Fit.FALLBACK_LOOSE)
      .slice(0, MOST_COMPARED)
      .find((each) => 2 * rows.filter((row) => isGap(each.cell(row))).length < rows.length);
    if (column) return { path: view.path(role.name), choices: () => view.choosing(role.name, [column]) };
  }
  return undefined;
}
