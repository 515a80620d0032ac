import { LRUCache } from 'lru-cache';
import type { Answer } from '../../services/answer';
import type { StandardServices } from '../../services/services';
import { watchesFields } from './jit/fallback';

const MOST_ANSWERS = 16;
const LIFETIME_MS = 60_000;
/** Kept answers take a quarter of the heap at most. */
const BYTES_A_MB = 2 ** 20 / 4;

/**
 * The same services, which keep their last answers to texts, so that paging, sorting and searching judge nothing again.
 * A refusal is not kept.
 */
export function withAnswerCache(
  services: StandardServices,
  maxBytes: number,
  heapMb: number,
): StandardServices {
  if (maxBytes === 0) return services;
  const cache = new LRUCache<string, { readonly text: string; readonly answer: Answer }>({
    max: MOST_ANSWERS,
    maxSize: Math.min(maxBytes, BYTES_A_MB * heapMb),
    ttl: LIFETIME_MS,
    ttlAutopurge: true,
  });

  const cached =
    <Request extends { readonly text: string }, Result extends Answer>(
      kind: string,
      judge: (request: Request) => Result,
    ) =>
    (request: Request, context: object = {}): Result => {
      // What watches a field is given the answer, and might change it.
      if (watchesFields(context)) return judge(request);
      const { text, ...options } = request;
      // Comparing two texts is far quicker than hashing one.
      const key = JSON.stringify([kind, text.length, options]);
      const known = cache.get(key);
      if (known?.text === text) return known.answer as Result;
      const answer = judge(request);
      cache.set(key, { text, answer }, { size: answer.mostBytes(text.length + key.length) });
      return answer;
    };

  const { draft, rps, olympiad } = services;
  return {
    draft: { ...draft, gradeText: cached('draft', draft.gradeText) },
    rps: {
      ...rps,
      scoreText: cached('rps', rps.scoreText),
      scoreTextByGroup: cached('rps groups', rps.scoreTextByGroup),
    },
    olympiad: {
      ...olympiad,
      fromText: cached('olympiad', olympiad.fromText),
      fromTextByGroup: cached('olympiad groups', olympiad.fromTextByGroup),
    },
  };
}
