import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import { goToLine } from '../input/editors';
import { useTable } from '../options/table-context';
import { type Path, sourceAt } from './issues';

/** Puts the cursor on the line that a notice or an issue is about. */
export function LineLink({ line, path }: { line?: number | null; path?: Path | null }): ReactNode {
  const { tab } = useTable();
  if (!line) return null;
  return (
    <button className="link line" title="Go to this line" onClick={() => goToLine(sourceAt(path, tab), line)}>
      Line {formatNumber(line)}
    </button>
  );
}
