import { GRAPHQL_WORDING, type Wording } from '../input/wording';
import { DraftService } from './draft/draft.service';
import { ANY_SIZE, inputLimits, type InputSizes } from './input-limits';
import { OlympiadService } from './olympiad/olympiad.service';
import { RpsService } from './rps/rps.service';

/** A class's public methods, so that any object that has them can stand in. */
type Methods<Service> = Pick<Service, keyof Service>;

export interface Services {
  readonly draft: Methods<DraftService>;
  readonly rps: Methods<RpsService>;
  readonly olympiad: Methods<OlympiadService>;
}

export function createServices(sizes: InputSizes = ANY_SIZE, wording: Wording = GRAPHQL_WORDING): Services {
  const limits = inputLimits(sizes);
  return {
    draft: new DraftService(limits.players, wording),
    rps: new RpsService(limits.rounds, wording),
    olympiad: new OlympiadService(limits.participants, wording),
  };
}
