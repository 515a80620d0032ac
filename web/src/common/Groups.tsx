import type { ReactNode } from 'react';
import { update } from '../state/store';
import { counted, formatNumber } from './format';
import { Pager } from './Pager';

export const GROUP_PAGE_SIZE = 12;
const MOST_DOUBTED = 20;

type GroupedTab = 'tournament' | 'olympiad';

interface Group {
  readonly values: readonly string[];
  readonly answer: { readonly warnings: readonly { readonly summary: string }[] };
}

interface Props<Card extends Group> {
  tab: GroupedTab;
  /** Every group, so that no warning hides on another page. */
  all: readonly Group[];
  page: readonly Card[];
  offset: number;
  onPage: (offset: number) => void;
  children: (group: Card) => ReactNode;
}

function titleOf({ values }: Pick<Group, 'values'>): string {
  return values.map((value) => value || '(empty)').join(', ');
}

/** A table's groups side by side. */
export function Groups<Card extends Group>({
  tab,
  all,
  page,
  offset,
  onPage,
  children,
}: Props<Card>): ReactNode {
  const open = (group: number): void => update(tab, { group });
  const doubted = [...all.entries()].filter(([, { answer }]) => answer.warnings.length > 0);
  return (
    <>
      {doubted.length > 0 && (
        <section className="warnings" aria-label="Groups with warnings" role="alert">
          <h2>Check {counted(doubted.length, 'group')} before you rely on the result</h2>
          <div className="remedies">
            {doubted.slice(0, MOST_DOUBTED).map(([index, group]) => (
              <button key={index} onClick={() => open(index)}>
                {titleOf(group)}
              </button>
            ))}
            {doubted.length > MOST_DOUBTED && <p>and {formatNumber(doubted.length - MOST_DOUBTED)} more</p>}
          </div>
        </section>
      )}
      <Pager label="groups" offset={offset} size={GROUP_PAGE_SIZE} total={all.length} onChange={onPage} />
      <div className="groups">
        {page.map((group, index) => (
          <article key={index} className="card stack" aria-label={titleOf(group)}>
            <header className="heading">
              <h3>{titleOf(group)}</h3>
              <button
                aria-label={`Open ${titleOf(group)}`}
                data-control="group"
                onClick={() => open(offset + index)}
              >
                Open
              </button>
            </header>
            {group.answer.warnings.map(({ summary }) => (
              <p key={summary} className="stale">
                {summary}
              </p>
            ))}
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

/** Names the group that is open, and leads back to them all. */
export function OpenGroup({ tab, group }: { tab: GroupedTab; group?: Pick<Group, 'values'> }): ReactNode {
  return (
    <nav ref={reveal} className="row" aria-label="Group">
      <button data-control="group" onClick={() => update(tab, { group: null })}>
        All groups
      </button>
      <h2>{group ? titleOf(group) : 'The group that was open is no longer there.'}</h2>
    </nav>
  );
}
