import type { ReactNode } from 'react';
import { TextInput } from '../common/TextInput';
import { SettingIssues } from '../feedback/SettingIssues';
import { useTable } from '../options/table-context';
import { choose, useSource } from '../state/tables';

export function DiplomaPercent({ ifBlank }: { ifBlank: number }): ReactNode {
  const { diplomaPercent = '' } = useSource('olympiad').choices;
  const issues = useTable().issues.filter(({ path }) => path?.[0] === 'diplomaPercent');
  return (
    <div className="percent">
      <label className="row">
        Percentage who earn a diploma
        <TextInput
          inputMode="decimal"
          aria-invalid={issues.length > 0}
          placeholder={String(ifBlank)}
          value={diplomaPercent}
          onChange={(typed) => choose('olympiad', { diplomaPercent: typed })}
        />
      </label>
      <SettingIssues issues={issues} />
    </div>
  );
}
