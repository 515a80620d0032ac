import { useStateFor } from './useStateFor';

/** Where a list stands, and the way to turn its page. */
export interface Paging {
  readonly offset: number;
  readonly onChange: (offset: number) => void;
}

type Offsets<List extends string> = Partial<Record<List, number>>;

/**
 * The offsets to ask for, by their variables, and each list's paging in an answer. A page that failed to come is not the one shown.
 * @param subjects A change in these leads back to the first pages. The text is none of them, so an edit stays on its page.
 */
export function useOffsets<List extends string>(
  subjects: readonly unknown[],
): [Offsets<List>, (answer: { part?: Offsets<List> }) => (list: List) => Paging] {
  const [offsets, setOffsets] = useStateFor<Offsets<List>>([JSON.stringify(subjects)], {});
  return [
    offsets,
    ({ part }) =>
      (list) => ({
        offset: part?.[list] ?? 0,
        onChange: (offset) => offset !== offsets[list] && setOffsets({ ...offsets, [list]: offset }),
      }),
  ];
}
