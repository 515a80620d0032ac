/** One number a line, each line ended. */
export function writeLines(numbers: readonly number[]): string {
  return numbers.length === 0 ? '' : `${numbers.join('\n')}\n`;
}

/** All numbers on one ended line. */
export function writeLine(numbers: readonly number[]): string {
  return `${numbers.join(' ')}\n`;
}
