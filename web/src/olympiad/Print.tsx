import './print.css';
import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { partition } from '../../../src/diagnostics/collections';
import { useTitle } from '../common/Groups';
import { useExport } from '../common/useExport';
import { useStateFor } from '../common/useStateFor';
import { describeChoices } from '../state/choices';
import { NO_CHOICES, type Table, useStore } from '../state/store';
import { useSource } from '../state/tables';
import { fetchEveryone, type Input, type Listed } from './useOlympiad';
import { WallList } from './WallList';

interface Props {
  input: Input;
  /** The reply on the screen. A list is kept only as long as that, since a browser may not say when it has printed. */
  reply: unknown;
}

/** Prints every participant of every group, in place of the page. */
export function Print({ input, reply }: Props): ReactNode {
  const table = useSource('olympiad');
  const titleOf = useTitle('olympiad');
  const isShown = useStore(({ page }) => page.tab === 'olympiad');
  const [lists, setLists] = useStateFor<Listed[][] | undefined>([reply, table, isShown], undefined);
  useEffect(() => void (lists && print()), [lists]);

  const { isBusy, problem, start } = useExport(async () =>
    setLists(partition(await fetchEveryone(input), ({ values }) => JSON.stringify(values))),
  );

  return (
    <>
      <button aria-disabled={isBusy} onClick={() => start('list')}>
        Print the list
      </button>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {lists &&
        createPortal(
          <div className="wall">
            {lists.map((list, index) => (
              <WallList
                key={index}
                title={[nameOf(table), titleOf(list[0]!)].filter(Boolean).join(': ')}
                participants={list}
              />
            ))}
          </div>,
          document.body,
        )}
    </>
  );
}

/** "final, Day 2, only rows where “Year” is “2031”" */
function nameOf({ file, choices: { filters } }: Table): string {
  const name = file?.name.replace(/(-result)?\.\w+$/, '') ?? 'Results';
  return [name, file?.sheet, ...describeChoices({ ...NO_CHOICES, filters })].filter(Boolean).join(', ');
}
