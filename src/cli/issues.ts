import { isQuestion } from '../diagnostics/codes';
import { hasRemedy } from '../diagnostics/finding';
import type { Choice, InputError } from '../diagnostics/issues';
import { counted } from '../diagnostics/phrases';
import type { Flags } from './flags';

/** Each error or question, with the flags that take each of its choices. @param given The arguments that the flags gave. */
export function issueLines({ issues, issueCount }: InputError, flags: Flags, given: object): string[] {
  const choiceLines = (choice: Choice): string[] => [
    `  ${choice.summary}`,
    ...Object.entries(flags.changesOf(choice, given)).flatMap(([verb, changed]) =>
      changed.length > 0 ? `      ${verb} ${changed.join(' ')}` : [],
    ),
  ];
  const blocks = issues.map(({ choices = [] }) => choices.flatMap(choiceLines));
  const lines = issues.flatMap(({ code, summary, path, choices = [] }, at) => {
    const flag = !hasRemedy(choices) && flags.nameAt(path);
    // Many errors have the same choices, which then stand once, under the last of them.
    const isRepeated =
      !isQuestion(code) && blocks.slice(at + 1).some((block) => String(block) === String(blocks[at]));
    return [
      `${isQuestion(code) ? 'question' : 'error'}: ${summary}${flag ? ` See ${flag}.` : ''}`,
      ...(isRepeated ? [] : blocks[at]),
    ];
  });
  const unshown = issueCount - issues.length;
  return unshown > 0 ? [...lines, `error: And ${counted(unshown, 'more problem')}.`] : lines;
}
