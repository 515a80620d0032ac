import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import { goToLine } from '../input/editors';
import { useTable } from '../options/table-context';
import { type Path, sourceAt } from './issues';

interface Props {
  line?: number | null;
  path?: Path | null;
  /** In place of the line's number. */
  label?: string;
}

/** Puts the cursor on the line that something is about. */
export function LineLink({ line, path, label }: Props): ReactNode {
  const { tab } = useTable();
  if (!line) return label;
  return (
    <button
      className={label ? 'link' : 'link line'}
      title="Go to this line"
      onClick={() => goToLine(sourceAt(path, tab), line)}
    >
      {label ?? `Line ${formatNumber(line)}`}
    </button>
  );
}
