import type { ReactNode } from 'react';
import { HIDDEN_ROW, hiddenRowsIn } from '../state/sheet-text';
import type { SourceName } from '../state/store';
import { useSource } from '../state/tables';
import { setHidden } from './workbook-questions';

/** Whether a workbook's hidden rows count. */
export function HiddenRows({ source }: { source: SourceName }): ReactNode {
  const { text, skipsHiddenRows = false } = useSource(source);
  if (hiddenRowsIn(text).length === 0) return null;
  return (
    <label className="check">
      <input type="checkbox" checked={skipsHiddenRows} onChange={() => setHidden(source, !skipsHiddenRows)} />
      Leave out hidden rows ({HIDDEN_ROW})
    </label>
  );
}
