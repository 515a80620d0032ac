/** Whether `trim` takes off the character with this code. Latin, Greek and Cyrillic letters need no pattern. */
export function isSpace(code: number): boolean {
  if (code < 0x1680) return code === 32 || (code >= 9 && code <= 13) || code === 0xa0;
  return /\s/.test(String.fromCharCode(code));
}
