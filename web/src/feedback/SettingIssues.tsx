import type { ReactNode } from 'react';
import type { Issue } from './issues';

/** What is wrong with a setting, to stand by its box. */
export function SettingIssues({ issues }: { issues: readonly Issue[] }): ReactNode {
  return issues.map(({ summary }) => (
    <p key={summary} className="problem" role="alert">
      {summary}
    </p>
  ));
}
