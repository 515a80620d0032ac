import { useStore } from '../state/store';
import { useSource } from '../state/tables';
import { GROUP_PAGE_SIZE } from './Groups';
import { useStateFor } from './useStateFor';

interface Result {
  /** The variables that say which contest is meant. */
  readonly input: { groupBy: string[]; isGrouped: boolean; group: number; isOpen: boolean };
  /** Those that ask for the groups side by side, while none is open. */
  readonly part: { withGroups: boolean; groupOffset: number; groupLimit: number };
  readonly paging: { offset: number; onPage: (offset: number) => void };
}

export function useGroups(tab: 'tournament' | 'olympiad', groupBy: string[]): Result {
  const group = useStore((state) => state[tab].group);
  const { text, choices } = useSource(tab);
  const [offset, onPage] = useStateFor([text, choices.groupBy, choices.filters], 0);
  return {
    input: { groupBy, isGrouped: groupBy.length > 0, group: group ?? 0, isOpen: group !== null },
    part: { withGroups: group === null, groupOffset: offset, groupLimit: GROUP_PAGE_SIZE },
    paging: { offset, onPage },
  };
}
