export interface TidyText {
  /** Stops before the first badly quoted cell, if there is one. */
  readonly text: string;
  readonly isWhole: boolean;
}

/**
 * Removes the spaces around quoted cells, which the CSV parser would take for the start of a bare cell.
 * Stops at a quoted cell that is not properly closed, where the parser would run several rows together.
 */
export function tidyQuotes(text: string, delimiter: string): TidyText {
  if (!text.includes('"')) return { text, isWhole: true };

  const padding = `[^\\S\\n${delimiter}]*`;
  const opening = new RegExp(`(?<=^|[\\n${delimiter}])${padding}"`, 'g');
  const ending = new RegExp(`${padding}(?=$|[\\n${delimiter}])`, 'y');
  const parts: string[] = [];
  let copied = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const open = opening.lastIndex - 1;
    const afterClose = closingQuote(text, open) + 1;
    ending.lastIndex = afterClose;
    if (afterClose === 0 || !ending.test(text)) {
      return { text: parts.join('') + text.slice(copied, match.index), isWhole: false };
    }
    if (open > match.index || ending.lastIndex > afterClose) {
      parts.push(text.slice(copied, match.index), text.slice(open, afterClose));
      copied = ending.lastIndex;
    }
    opening.lastIndex = ending.lastIndex;
  }
  return { text: parts.join('') + text.slice(copied), isWhole: true };
}

function closingQuote(text: string, open: number): number {
  let position = text.indexOf('"', open + 1);
  while (position >= 0 && text[position + 1] === '"') position = text.indexOf('"', position + 2);
  return position;
}
