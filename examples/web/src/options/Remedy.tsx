import type { ReactNode } from 'react';
import type { SourceName, TabName } from '../state/store';
import { NamesForm } from '../tournament/NamesForm';
import { Columns } from './Columns';
import { ColumnSelect } from './ColumnSelect';
import { Filters } from './Filters';
import { SkipToggle } from './SkipToggle';
import { useTable } from './table-context';
import { ValueFilter } from './ValueFilter';

export type Path = readonly (string | number)[];

/** The table that a notice or an issue is about. */
export function sourceAt(path: Path | null | undefined, tab: TabName): SourceName {
  return path?.[0] === 'join' ? 'joined' : tab;
}

interface Props {
  code: string;
  /** The argument that would settle it. */
  path?: Path | null;
  column?: number | null;
}

/** The control that settles a warning or an issue, if there is one. */
export function Remedy({ code, path, column }: Props): ReactNode {
  const { tab } = useTable();
  const source = sourceAt(path, tab);
  const [argument, role] = path?.slice(source === 'joined' ? 1 : 0) ?? [];

  if (argument === 'names') return <NamesForm />;
  if (argument === 'skipIncompleteRows' && tab !== 'tournament') return <SkipToggle tab={tab} />;
  if (argument === 'where' && !column) return <Filters source={source} />;
  if (argument === 'where' && column)
    return <ValueFilter source={source} position={column} keeps={code !== 'UNRANKED_ROWS'} />;
  if (argument !== 'columns') return null;
  if (role === undefined) return <Columns />;
  // A column of places must never be picked as a score for lack of anything else to pick.
  const roles = role === 'score' || role === 'rank' ? ['score', 'rank'] : [String(role)];
  return roles.map((each) => (
    <ColumnSelect key={each} role={each} only={each === 'name' ? source : undefined} />
  ));
}
