import { indexBy } from './collections';
import type { Finding } from './finding';
import { type InputNoticeCode, isQuestion, type QuestionCode } from './codes';
import type { Choice } from './issues';
import { counted, quote } from './phrases';

export type Question = Finding<QuestionCode>;

export function isDoubt(finding: Finding): finding is Question {
  return isQuestion(finding.code) && !finding.isHarmless;
}

/** The same doubt about many groups, as one. Its choices are about the rows of them all. */
export function askedOnce(doubts: readonly Question[]): Question[] {
  const kinds = indexBy(doubts, ({ code, at, ifAccepted }) => `${code} ${at?.column} ${ifAccepted}`);
  return [...kinds.values()].map((alike) => {
    const [first] = alike;
    const others = new Set(alike.map(({ group }) => group)).size - 1;
    const opening = `Group ${first.group?.map(quote).join(', ')}${others > 0 ? ` (and ${counted(others, 'other')})` : ''}`;
    return {
      ...first,
      text: `${opening}: ${first.text}`,
      group: others > 0 ? undefined : first.group,
      rows: alike.flatMap(({ rows = [] }) => rows),
    };
  });
}

/** Adds the choice to accept a doubt. That goes by its code, so the summary tells of other open ones that have it. */
export function withAcceptance(
  doubt: Question,
  accepted: readonly InputNoticeCode[],
  open: readonly Question[],
): Question {
  const others = open.filter(({ code }) => code === doubt.code).length - 1;
  const besides = others > 0 ? `, and pass over ${counted(others, 'other question')} of this kind` : '';
  const acceptance: Choice = {
    summary: (doubt.ifAccepted ?? 'It is right as it stands') + besides,
    arguments: { accept: [...new Set([...accepted, doubt.code])] },
  };
  return { ...doubt, choices: (rows) => [...(doubt.choices?.(rows) ?? []), acceptance] };
}
