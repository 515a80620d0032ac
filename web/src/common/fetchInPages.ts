import type { ErrorLike, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { client } from '../client';
import { isTooLarge } from '../feedback/explain';

const LARGEST_PAGE = 2 ** 18;

/**
 * Fetches a whole list, of every group. A server's limits are not known, so its pages are halved for as long as they are refused
 * as too large.
 */
export async function fetchInPages<Data, Variables extends OperationVariables, Item>(
  document: TypedDocumentNode<Data, Variables>,
  input: NoInfer<Variables>,
  itemsIn: (data: Data) => readonly Item[],
): Promise<Item[]> {
  const query = document as TypedDocumentNode<Data, OperationVariables>;
  const pages: (readonly Item[])[] = [];
  let offset = 0;
  let limit: number | undefined;
  for (;;) {
    try {
      const { data } = await client.query({ query, variables: { ...input, isOpen: false, offset, limit } });
      const items = itemsIn(data as Data);
      pages.push(items);
      if (limit === undefined || items.length === 0) return pages.flat();
      offset += limit;
    } catch (error) {
      if (limit === 1 || !isTooLarge(error as ErrorLike)) throw error;
      limit = limit === undefined ? LARGEST_PAGE : limit / 2;
    }
  }
}
