import type { Rubric } from '../../core/draft/rubric';
import type { Column } from '../../table/column';
import type { Ledger } from '../../table/ledger';
import type { Role } from '../../table/role';
import type { Row } from '../../table/rows';
import type { GamesColumn } from './games';
import type { Join } from './join';
import type { MetricColumn } from './metric-column';
import type { DraftRole } from './options';
import type { Prospect } from './prospect';
import { type DraftView, isJoined, type Source } from './source';

/** Players that were read from a table, and where each of their values came from. */
export interface Scouting {
  /** One for each row that was kept. */
  readonly players: readonly Prospect[];
  readonly ledger: Ledger;
  /** The first table, and any joined one. */
  readonly views: readonly DraftView[];
  readonly roles: readonly Role<DraftRole>[];
  readonly metrics: readonly MetricColumn[];
  readonly games?: GamesColumn;
  readonly names: readonly Column[];
  readonly join?: Join;
  /** The ranges are known to be sound only once the table is read. */
  readonly rubric: () => Rubric;
}

/** Players from any input. */
export type Draft =
  Scouting | (Pick<Scouting, 'players'> & Partial<Record<'ledger' | 'views' | 'join', never>>);

/** Each player's row in the table that a value comes from. */
export function gradedRows({ ledger, join }: Scouting, source: Source): readonly Row[] {
  return isJoined(source) ? ledger.kept.map((row) => join?.partners.get(row) ?? row) : ledger.kept;
}
