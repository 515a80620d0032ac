/** A part of a list. Neither number is negative; without a limit the page runs to the end. */
export interface Page {
  readonly offset?: number;
  readonly limit?: number | null;
}

export function pageLength(listLength: number, { offset = 0, limit }: Page): number {
  return Math.max(0, Math.min(listLength - offset, limit ?? Infinity));
}

/** Builds only the page's items of a list. `itemAt` gets an index into the whole list. */
export function buildPage<Item>(listLength: number, page: Page, itemAt: (index: number) => Item): Item[] {
  const offset = page.offset ?? 0;
  if (!isCount(offset) || !isCount(page.limit ?? 0))
    throw new RangeError(`offset and limit must be whole numbers of 0 or more, got ${JSON.stringify(page)}.`);
  const items = new Array<Item>(pageLength(listLength, page));
  for (let index = 0; index < items.length; index++) items[index] = itemAt(offset + index);
  return items;
}

export function pageOf<Item>(list: readonly Item[], page: Page): Item[] {
  return buildPage(list.length, page, (index) => list[index]);
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}
