import type { Round } from '../../core/rps/round';
import type { Column } from '../../table/column';
import type { Ledger } from '../../table/ledger';

/** Rounds that were read from a table. */
export interface LogTable {
  readonly rounds: readonly Round[];
  readonly ledger: Ledger;
  /** The players' columns. */
  readonly seats: readonly Column[];
}

/** Rounds from any input. */
export type RpsLog = Pick<LogTable, 'rounds'> & Partial<LogTable>;
