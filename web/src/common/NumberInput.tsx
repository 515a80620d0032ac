import type { ComponentProps, ReactNode } from 'react';
import type { Issue } from '../feedback/issues';
import type { Path } from '../options/Remedy';
import { PausedInput } from './PausedInput';

/** Undefined for a blank, and for what is no number. A comma may stand for the point. */
export function numberIn(typed = ''): number | undefined {
  return /^\s*-?(\d{1,15}[.,]?|\d{0,15}[.,]\d+)\s*$/.test(typed)
    ? Number(typed.replace(',', '.'))
    : undefined;
}

function isMistyped(typed: string): boolean {
  return typed.trim() !== '' && numberIn(typed) === undefined;
}

/** The issue with a number as it was typed, if it has one. The server cannot be sent it to say so. */
export function typoIn(typed = '', subject: string, path: Path): Issue[] {
  const summary = `${subject} must be a number, got "${typed}".`;
  return isMistyped(typed) ? [{ code: 'UNREADABLE_VALUE', summary, path }] : [];
}

/** A text box, since one of `type="number"` reports what it cannot read as a blank. */
export function NumberInput(props: ComponentProps<typeof PausedInput>): ReactNode {
  return <PausedInput inputMode="decimal" aria-invalid={isMistyped(props.value)} {...props} />;
}
