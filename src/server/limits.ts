import type { Limit } from '../input/limits';
import { type InputLimits, inputLimits } from '../services/input-limits';
import { type Settings, variableName } from './settings';

export type Limits = InputLimits &
  Readonly<Record<'body' | 'depth' | 'queryBytes' | 'tokens' | 'work' | 'answer', Limit>>;

/** What the main thread takes on while there are workers: about ten milliseconds' worth. */
export const MAIN_THREAD = { maxBodyBytes: 32 * 1024, maxWork: 15_000, maxAnswerBytes: 256 * 1024 };

type NumberSetting = {
  [Name in keyof Settings]: Settings[Name] extends number ? Name : never;
}[keyof Settings];

export function limitsOf(settings: Settings): Limits {
  const limit = (name: NumberSetting, unit: string, hint: string): Limit => ({
    setting: variableName(name),
    max: settings[name],
    unit,
    hint,
  });
  const asVariables = 'Send big lists and texts as variables, not inside the query.';
  return {
    ...inputLimits(settings),
    body: limit(
      'maxBodyBytes',
      'bytes of body',
      'Send less at a time, or run "umpire solve" on your own machine.',
    ),
    depth: limit(
      'maxNestingDepth',
      'levels of nesting',
      'No input of this API needs more than five: flatten the request.',
    ),
    queryBytes: limit('maxQueryBytes', 'bytes of query text', asVariables),
    tokens: limit('maxQueryTokens', 'query tokens', asVariables),
    work: limit(
      'maxWork',
      'units of work',
      'Page long lists with offset and limit, use fewer aliases and repeated fields, or split the operation.',
    ),
    answer: limit(
      'maxAnswerBytes',
      'bytes of answer',
      'Page long lists with offset and limit, or select fewer fields.',
    ),
  };
}
