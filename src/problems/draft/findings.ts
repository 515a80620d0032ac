import type { Rubric } from '../../core/draft/rubric';
import type { Ledger } from '../../table/ledger';
import type { Role } from '../../table/role';
import type { GamesColumn } from './games';
import type { Join } from './join';
import type { MetricColumn } from './metric-column';
import type { Prospect } from './prospect';
import type { DraftRole } from './roles';
import type { DraftBinding } from './source';

/** What was read from a draft table, for its warnings. */
export interface DraftFindings {
  readonly tables: readonly DraftBinding[];
  readonly roles: readonly Role<DraftRole>[];
  readonly metrics: readonly MetricColumn[];
  readonly games?: GamesColumn;
  readonly ledger: Ledger;
  readonly join?: Join;
  /** One for each row that was kept. */
  readonly players: readonly Prospect[];
  readonly rubric: () => Rubric;
}
