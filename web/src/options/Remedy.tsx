import type { ReactNode } from 'react';
import { CloseJoinButton } from '../draft/JoinButton';
import { type Path, sourceAt } from '../feedback/issues';
import { findColumn, idOf } from '../state/columns';
import { choose, useSource } from '../state/tables';
import { Columns } from './Columns';
import { ColumnSelect } from './ColumnSelect';
import { Filters } from './Filters';
import { addGrouping, Grouping } from './Grouping';
import { SkipToggle } from './SkipToggle';
import { columnsIn, useTable } from './table-context';
import { ValueFilter } from './ValueFilter';

interface Props {
  code: string;
  /** The argument that would settle it. */
  path?: Path | null;
  column?: number | null;
  leaveOut?: readonly string[] | null;
}

/** The control that settles a warning or an issue, if there is one. */
export function Remedy(props: Props): ReactNode {
  const { code, path } = props;
  const source = sourceAt(path, useTable().tab);
  const [argument, role] = path?.slice(source === 'joined' ? 1 : 0) ?? [];

  if (code === 'ROWS_JOINED' && source === 'joined') return <CloseJoinButton />;
  if (argument === 'skipIncompleteRows') return <SkipToggle />;
  if (argument === 'groupBy') return <Grouping />;
  if (argument === 'where') return <RowsRemedy {...props} />;
  if (argument !== 'columns') return null;
  if (role === undefined) return <Columns />;
  // A column of places must never be picked as a score for lack of anything else to pick.
  const roles = role === 'score' || role === 'rank' ? ['score', 'rank'] : [String(role)];
  return roles.map((each) => (
    <ColumnSelect key={each} role={each} only={each === 'name' ? source : undefined} />
  ));
}

function RowsRemedy({ code, path, column: position, leaveOut }: Props): ReactNode {
  const table = useTable();
  const source = sourceAt(path, table.tab);
  const { filters } = useSource(source).choices;
  const columns = columnsIn(table, source);
  const column = columns.find((each) => each.position === position);
  if (!column) return <Filters source={source} />;

  const id = idOf(column, columns);
  const own = filters.filter((filter) => findColumn(filter.column, columns) === column);
  if (leaveOut) {
    const earlier = own.find(({ keeps }) => !keeps);
    const filter = {
      column: id,
      keeps: false,
      values: [...new Set([...(earlier?.values ?? []), ...leaveOut])],
    };
    return (
      <button
        onClick={() => choose(source, { filters: [...filters.filter((each) => each !== earlier), filter] })}
      >
        Leave out {leaveOut.map((value) => (value ? `“${value}”` : 'the empty ones')).join(', ')}
      </button>
    );
  }
  return (
    <>
      {code === 'SEVERAL_CONTESTS' && (
        <button className="primary" onClick={() => addGrouping(table.tab, id)}>
          Judge each {column.header}
        </button>
      )}
      <ValueFilter source={source} filter={own[0] ?? { column: id, keeps: true, values: [] }} />
    </>
  );
}
