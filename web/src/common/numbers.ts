import type { Issue, Path } from '../feedback/issues';

// Numbers are typed into text boxes, since one of `type="number"` reports what it cannot read as a blank.

/** Undefined for a blank, and for what is no number. A comma may stand for the point. */
export function numberIn(typed = ''): number | undefined {
  return /^\s*-?(\d{1,15}[.,]?|\d{0,15}[.,]\d+)\s*$/.test(typed)
    ? Number(typed.replace(',', '.'))
    : undefined;
}

/** The issue with a box that is filled and gave no value. The server cannot be sent it to say so. */
export function typoIn(typed = '', value: number | undefined, rule: string, path: Path): Issue[] {
  const summary = `${rule}, got "${typed}".`;
  return typed.trim() !== '' && value === undefined ? [{ code: 'UNREADABLE_VALUE', summary, path }] : [];
}
