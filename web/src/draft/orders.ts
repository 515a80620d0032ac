import type { DraftMetric, DraftPlayerOrder } from '../generated/graphql';
import type { Sorting } from '../state/store';
import { METRICS } from './labels';

/** The ways to sort players, in the order of the table's columns, each in the direction that is usually wanted. */
export const ORDERS: readonly { header: string; label: string; first: Sorting<DraftPlayerOrder> }[] = [
  { header: '#', label: 'As in the file', first: { orderBy: 'NUMBER', descending: false } },
  { header: 'Player', label: 'By name', first: { orderBy: 'NAME', descending: false } },
  { header: 'Category', label: 'By category', first: { orderBy: 'CATEGORY', descending: false } },
  ...Object.entries(METRICS).map(([metric, header]) => ({
    header,
    label: `By ${header.toLowerCase()}`,
    first: { orderBy: metric as DraftMetric, descending: true },
  })),
];
