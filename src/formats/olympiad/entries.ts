import type { Spellings } from '../../core/olympiad/spellings';
import type { Origin } from '../../sheet/origin';

/** An olympiad's participants, in input order. */
export interface Entries {
  readonly provinces: Spellings;
  readonly places: Int32Array;
  /** Absent where the input has only ranks or an order. */
  readonly scores?: readonly number[];
  readonly nameAt: (index: number) => string | null;
  readonly lineAt?: (index: number) => number;
  readonly origin?: Origin;
}
