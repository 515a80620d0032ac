/** Control characters, line separators and the marks that reorder text on screen. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line of text with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escape);
}

/** JSON that is safe to show. `JSON.stringify` alone leaves the C1 controls and the reordering marks as they are. */
export function printableJson(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

export function tell(lines: readonly string[]): void {
  process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(''));
}
