const EXPORT = 'Open it in a spreadsheet, and save it as CSV UTF-8.';

/** Kinds of file that are often taken for a table, by how they start. */
const KINDS: readonly (readonly [start: RegExp, kind: string, advice: string])[] = [
  [
    /^(?:<!--[^]*?-->\s*)?<(?:!doctype|html|head|meta|style|body|div|table)\b/i,
    'an HTML page',
    `Some sites export one under the name .xls. ${EXPORT}`,
  ],
  [/^<\?xml\b/, 'XML', EXPORT],
  [
    /^(?:\{\s*(?:"[^"\n]*"\s*:|\})|\[\s*(?:[[{"]|[-\d\s,.]*(?:\]\s*)?$))/,
    'JSON',
    'Write it as CSV, with a header and one row for each entry.',
  ],
  [/^%PDF-/, 'a PDF document', 'Copy its table into a spreadsheet, and save that as CSV UTF-8.'],
];

/** What a text is, if it is plainly neither a table nor contest text, and what to do about it. */
export function describeOtherKind(text: string): string | undefined {
  if (text.includes('\0')) return 'binary data or UTF-16 read as UTF-8. Save it as CSV UTF-8.';
  const start = text.trimStart().slice(0, 2000);
  const [, kind, advice] = KINDS.find(([pattern]) => pattern.test(start)) ?? [];
  return kind && `${kind}. ${advice}`;
}
