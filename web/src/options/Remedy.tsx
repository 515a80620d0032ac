import type { ReactNode } from 'react';
import { CloseJoinButton } from '../draft/JoinButton';
import { RangeInputs } from '../draft/RangeInputs';
import { metricAt } from '../draft/ranges';
import { DiplomaPercent } from '../olympiad/DiplomaPercent';
import { idOf } from '../state/choices';
import type { SourceName, TabName } from '../state/store';
import { NamesForm } from '../tournament/NamesForm';
import { Columns } from './Columns';
import { ColumnSelect } from './ColumnSelect';
import { Filters } from './Filters';
import { SkipToggle } from './SkipToggle';
import { columnsIn, useTable } from './table-context';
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
  const table = useTable();
  const { tab } = table;
  const source = sourceAt(path, tab);
  const [argument, role] = path?.slice(source === 'joined' ? 1 : 0) ?? [];
  const metric = argument === 'rubric' && metricAt(role);

  if (metric) return <RangeInputs metric={metric} />;
  if (argument === 'diplomaPercent') return <DiplomaPercent />;
  if (code === 'ROWS_JOINED' && source === 'joined') return <CloseJoinButton />;
  if (argument === 'names') return <NamesForm />;
  if (argument === 'skipIncompleteRows' && tab !== 'tournament') return <SkipToggle tab={tab} />;
  if (argument === 'where') {
    const columns = columnsIn(table, source);
    const filtered = columns.find(({ position }) => position === column);
    if (!filtered) return <Filters source={source} />;
    return (
      <ValueFilter
        source={source}
        id={idOf(filtered, columns)}
        keeps={code !== 'UNRANKED_ROWS' && code !== 'UNREADABLE_VALUE'}
      />
    );
  }
  if (argument !== 'columns') return null;
  if (role === undefined) return <Columns />;
  // A column of places must never be picked as a score for lack of anything else to pick.
  const roles = role === 'score' || role === 'rank' ? ['score', 'rank'] : [String(role)];
  return roles.map((each) => (
    <ColumnSelect key={each} role={each} only={each === 'name' ? source : undefined} />
  ));
}
