import { list } from '../../options/kinds';
import type { ValuesOf } from '../../options/option';
import { groupBy, TEXT_OPTIONS, where } from '../../options/table-options';

export const RPS_OPTIONS = {
  names: list('names', '--names <a,b,c>', 'the three players, in seat order', ','),
  where,
  groupBy,
  ...TEXT_OPTIONS,
};
export type RpsOptions = ValuesOf<typeof RPS_OPTIONS>;
