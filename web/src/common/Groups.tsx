import { type ReactNode, useEffect, useState } from 'react';
import { foldName } from '../../../src/diagnostics/folding';
import { AskAgain } from '../feedback/Warnings';
import type { NoticeFragment } from '../generated/graphql';
import { update, useStore } from '../state/store';
import { useSource } from '../state/tables';
import { counted } from './format';
import { Pager } from './Pager';
import { GROUP_PAGE_SIZE, type GroupedTab, keyOf } from './useGroups';
import type { Paging } from './useOffsets';

/** The state of the entry in the browser's history that stands for an open group. */
const OPEN = 'group';

interface Group {
  readonly values: readonly string[];
  readonly answer: { readonly warnings: readonly NoticeFragment[] };
}

interface Props<Card extends Group> {
  tab: GroupedTab;
  /** Every group, so that no warning hides on another page. */
  all: readonly Group[];
  page: readonly Card[];
  paging: Paging;
  children: (group: Card) => ReactNode;
}

/** Gives "Year 2031, Grade 9". A value that has its header in it, as "Match 1", stands alone. */
export function useTitle(tab: GroupedTab): (group: Pick<Group, 'values'>) => string {
  const { groupBy = [] } = useSource(tab).choices;
  const title = (value: string, at: number): string => {
    const header = groupBy[at]?.position ? '' : (groupBy[at]?.header ?? '');
    const words = ` ${foldName(value).replace(/[^\p{L}]+/gu, ' ')} `;
    return words.includes(` ${foldName(header)} `) ? value : `${header} ${value || '(empty)'}`.trim();
  };
  return ({ values }) => values.map(title).join(', ');
}

/** The group that changed last, and so is being worked on. Until one does, that is the last of them. */
export function useLatest<Own extends Group>(all: readonly Own[] | undefined): Own | undefined {
  const [seen, setSeen] = useState<{ all?: readonly Own[]; latest?: Own }>({});
  if (all === seen.all) return seen.latest;
  const known = new Set(seen.all?.map((group) => JSON.stringify(group)));
  const latest =
    all?.findLast((group) => !known.has(JSON.stringify(group))) ??
    all?.find(({ values }) => keyOf(values) === keyOf(seen.latest?.values ?? null));
  setSeen({ all, latest });
  return latest;
}

/** A table's groups side by side. */
export function Groups<Card extends Group>({ tab, all, page, paging, children }: Props<Card>): ReactNode {
  const titleOf = useTitle(tab);
  const open = (group: Group | undefined): void => update(tab, { group: group?.values ?? null });
  const doubted = all.filter(({ answer }) => answer.warnings.length > 0);
  const [first] = doubted;
  const warning = first?.answer.warnings[0];

  return (
    <>
      {first && warning && (
        <section className="warnings" aria-label="Groups with warnings" role="alert">
          <h2>Check {counted(doubted.length, 'group')} before you rely on the result</h2>
          <p>
            <button className="link" onClick={() => open(first)}>
              {titleOf(first)}
            </button>
            {doubted.length > 1 && ' is the first'}: {warning.summary}
          </p>
          <AskAgain code={warning.code} />
        </section>
      )}
      {all.length > GROUP_PAGE_SIZE && (
        <div className="heading">
          <select
            aria-label="Group to open"
            value=""
            onChange={({ target }) => open(all[Number(target.value)])}
          >
            <option value="">Open a group…</option>
            {all.map((group, index) => (
              <option key={index} value={index}>
                {titleOf(group) + (group.answer.warnings.length > 0 ? ' (warning)' : '')}
              </option>
            ))}
          </select>
          <Pager label="groups" size={GROUP_PAGE_SIZE} total={all.length} {...paging} />
        </div>
      )}
      <div className="groups">
        {page.map((group, index) => (
          <article key={index} className="card stack" aria-label={titleOf(group)}>
            <header className="heading">
              <h3>{titleOf(group)}</h3>
              <button aria-label={`Open ${titleOf(group)}`} data-control="group" onClick={() => open(group)}>
                Open
              </button>
            </header>
            {group.answer.warnings.length > 0 && <p className="stale">It has a warning.</p>}
            {children(group)}
          </article>
        ))}
      </div>
    </>
  );
}

/** The group's card may have been far down the page. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Names the group that is open, and leads back to them all, as does the browser's Back. */
export function OpenGroup({ tab, group }: { tab: GroupedTab; group?: Pick<Group, 'values'> }): ReactNode {
  const titleOf = useTitle(tab);
  const isShown = useStore(({ page }) => page.tab === tab);
  useEffect(() => {
    if (!isShown) return undefined;
    if (history.state !== OPEN) history.pushState(OPEN, '');
    const close = (): void => update(tab, { group: null });
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, [tab, isShown]);

  return (
    <nav ref={reveal} className="row" aria-label="Group">
      <button data-control="group" onClick={() => history.back()}>
        All groups
      </button>
      <h2>{group ? titleOf(group) : 'The group that was open is no longer there.'}</h2>
    </nav>
  );
}
