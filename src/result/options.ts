import { type Declarations, QUOTED } from '../options/option';
import { isOptionHeader, OPTION_MARK, VERDICT_MARK } from '../table/marks';

const MOST_OPTIONS = 100;

/** The headers that record these phrases. */
export function optionHeaders(phrases: readonly string[]): string[] {
  return phrases.map((phrase) => OPTION_MARK + phrase + VERDICT_MARK);
}

export function phrasesIn(headers: readonly string[]): string[] {
  return headers
    .filter(isOptionHeader)
    .map((header) => header.slice(OPTION_MARK.length, -VERDICT_MARK.length));
}

/** Fills what a request leaves open from recorded phrases. It also gives those that it applied, and those that it cannot read. */
export function applyPhrases<Request extends object>(
  declared: Declarations,
  phrases: readonly string[],
  given: Request,
): { request: Request; applied: string[]; unread: string[] } {
  const request = { ...given };
  const applied: string[] = [];
  const unread = phrases.slice(MOST_OPTIONS);
  for (const phrase of phrases.slice(0, MOST_OPTIONS)) {
    const [form, texts] = [phrase.replace(QUOTED, '$'), textsIn(phrase)];
    const [name, option, part] =
      Object.entries(declared)
        .map(([each, own]) => [each, own, texts && own.read(form, texts)] as const)
        .find(([, , value]) => value !== undefined) ?? [];
    if (!name) unread.push(phrase);
    else if (part !== null && !(option?.isOverridden?.(part, given) ?? Reflect.get(given, name) != null)) {
      Reflect.set(request, name, joined(Reflect.get(request, name), part));
      applied.push(phrase);
    }
  }
  return { request, applied, unread };
}

function joined(earlier: unknown, part: unknown): unknown {
  if (Array.isArray(part)) return [earlier ?? [], part].flat();
  return typeof part === 'object' ? { ...(earlier as object), ...part } : part;
}

function textsIn(phrase: string): string[] | undefined {
  try {
    const texts = JSON.parse(`[${phrase.match(QUOTED)?.join() ?? ''}]`) as string[];
    return phrase.replace(QUOTED, '').includes('$') ? undefined : texts;
  } catch {
    return undefined;
  }
}
