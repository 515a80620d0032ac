import { type Limits, NO_LIMITS } from '../diagnostics/limits';
import { GRAPHQL_WORDING, type Wording } from '../diagnostics/wording';
import { DraftService } from './draft/draft.service';
import { OlympiadService } from './olympiad/olympiad.service';
import { RpsService } from './rps/rps.service';

export type Awaitable<Value> = Value | Promise<Value>;

/** A class's public methods, as a plain object. */
type Methods<Service> = Pick<Service, keyof Service>;

/** What may stand in for a service: its methods, which also get the request's context and may be async. */
type Replacement<Service, Context> = {
  readonly [Name in keyof Service]: Service[Name] extends (request: infer Request) => infer Answer
    ? (request: Request, context: Context) => Awaitable<Answer>
    : never;
};

export interface StandardServices {
  readonly draft: Methods<DraftService>;
  readonly rps: Methods<RpsService>;
  readonly olympiad: Methods<OlympiadService>;
}

/** The services with every method, as a wrapper gets them. */
export type FullServices<Context = object> = {
  readonly [Name in keyof StandardServices]: Replacement<StandardServices[Name], Context>;
};

/** The services as a team may write them. One without a method for groups is not asked by group. */
export type Services<Context = object> = {
  readonly [Name in keyof StandardServices]: WithOptionalGroups<FullServices<Context>[Name]>;
};

type ByGroup = `${string}ByGroup`;
type WithOptionalGroups<Service> = Omit<Service, ByGroup> & Partial<Pick<Service, keyof Service & ByGroup>>;

export function createServices(
  limits: Limits = NO_LIMITS,
  wording: Wording = GRAPHQL_WORDING,
): StandardServices {
  return {
    draft: methodsOf(new DraftService(limits.maxPlayers, wording)),
    rps: methodsOf(new RpsService(limits.maxRounds, wording)),
    olympiad: methodsOf(new OlympiadService(limits.maxParticipants, wording)),
  };
}

/** A wrapper can spread the result to keep the methods that it does not change. Spreading an instance loses them. */
function methodsOf<Service extends object>(service: Service): Methods<Service> {
  const methods = service as Record<string, (request: unknown) => unknown>;
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(service));
  return Object.fromEntries(
    names
      .filter((name) => name !== 'constructor')
      .map((name) => [name, (request: unknown) => methods[name](request)]),
  ) as Methods<Service>;
}
