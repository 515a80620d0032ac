import type { ResultColumns } from '../../result/columns';
import type { Ledger } from '../../table/ledger';

/** What an olympiad's input has beyond a bare ranking. A participant is an index into the input. */
export interface Entries {
  /** Absent where provinces have only their numbers. */
  readonly provinceNames?: readonly string[];
  /** For each participant of the ranking, their index. Absent where the two orders are one. */
  readonly rowOf?: Int32Array;
  readonly scores?: ArrayLike<number>;
  readonly nameAt?: (index: number) => string | null;
  /** Each one's province as it is written, where the input was a list. */
  readonly provinceAt?: (index: number) => string;
  readonly lineAt?: (index: number) => number;
  readonly ledger?: Ledger;
  readonly writtenOut?: ResultColumns['writtenOut'];
}
