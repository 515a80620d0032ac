const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, COMMA, COLON, ZERO, NINE] =
  Array.from('"\\[]{},:09', (mark) => mark.charCodeAt(0));

/** About the most bytes that V8 spends on each part of parsed JSON. A key such as "34" makes a sparse array. */
const BYTES = { character: 2, container: 64, item: 16, key: 80, numericKey: 300 };
const MOST_BYTES_A_CHARACTER = 64;

export interface JsonShape {
  readonly depth: number;
  /** The heap that the parsed value would take. */
  readonly bytes: number;
}

/** Measures a JSON text, which need not be valid. Undefined where it plainly stays within both bounds. */
export function shapeOf(text: string, most: JsonShape): JsonShape | undefined {
  const isShallow = occurrences(text, '[', most.depth) + occurrences(text, '{', most.depth) <= most.depth;
  const fits = (bytesEach: number): boolean => text.length * bytesEach <= most.bytes;
  const isSmall = fits(MOST_BYTES_A_CHARACTER) || (fits(BYTES.item) && occurrences(text, ':', 1000) <= 1000);
  return isShallow && isSmall ? undefined : scan(text);
}

/** Counts natively, and no further than one past `most`. A ranking has so few brackets that it needs no scan. */
function occurrences(text: string, character: string, most: number): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count <= most; at = text.indexOf(character, at + 1))
    count++;
  return count;
}

function scan(text: string): JsonShape {
  let depth = 0;
  let deepest = 0;
  let bytes = text.length * BYTES.character;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) {
      const before = text.charCodeAt(index - 1);
      if (inString && before >= ZERO && before <= NINE && isKeyEnd(text, index)) bytes += BYTES.numericKey;
      inString = !inString;
    } else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === COMMA) bytes += BYTES.item;
    else if (code === COLON) bytes += BYTES.key;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      deepest = Math.max(deepest, ++depth);
      bytes += BYTES.container;
    }
  }
  return { depth: deepest, bytes };
}

function isKeyEnd(text: string, quote: number): boolean {
  const next = text.charCodeAt(quote + 1);
  return next !== COMMA && next !== CLOSE_OBJECT && next !== CLOSE_LIST;
}
