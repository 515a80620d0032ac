import type { NamedTeams } from '../../core/olympiad/spellings';
import type { Ledger } from '../../table/ledger';
import type { ResultColumns } from '../../result/columns';

/** An olympiad's participants, in input order. */
export interface Entries {
  readonly teams: NamedTeams;
  readonly places: Int32Array;
  /** Absent where the input has only ranks or an order. */
  readonly scores?: ArrayLike<number>;
  readonly nameAt: (index: number) => string | null;
  /** Each one's province as it is written, where the input was not a table. */
  readonly provinceAt?: (index: number) => string;
  readonly lineAt?: (index: number) => number;
  readonly ledger?: Ledger;
  readonly writtenOut?: ResultColumns['writtenOut'];
}
