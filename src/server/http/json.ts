import { LimitExceededError } from '../../graphql/errors';
import { type Limit, LimitError } from '../../input/limits';
import { badRequest } from '../errors';

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Parses JSON, once it is known not to be nested so deeply that parsing would take seconds and gigabytes. */
export function parseJson(text: string, what: string, depthLimit: Limit): unknown {
  if (occurrences(text, '[', depthLimit.max) + occurrences(text, '{', depthLimit.max) > depthLimit.max) {
    const depth = deepestNesting(text);
    if (depth > depthLimit.max) throw new LimitExceededError(new LimitError(depthLimit, depth), 400);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badRequest(`${what} must be valid JSON: ${(error as Error).message}`);
  }
}

/** Counts natively, and no further than one past `most`. A ranking has so few brackets that it needs no scan. */
function occurrences(text: string, character: string, most: number): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count <= most; at = text.indexOf(character, at + 1))
    count++;
  return count;
}

function deepestNesting(text: string): number {
  let depth = 0;
  let deepest = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) deepest = Math.max(deepest, ++depth);
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
  }
  return deepest;
}
