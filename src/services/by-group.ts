import { InputError } from '../diagnostics/issues';
import type { Services } from './services';

/** How the resolvers ask by group. */
export interface ByGroup {
  readonly rps: Services['rps']['scoreTextByGroup'];
  readonly olympiad: Services['olympiad']['fromTextByGroup'];
}

/** The services as the resolvers call them. */
export interface InjectedServices extends Services {
  readonly byGroup: ByGroup;
}

/** @param standard The methods as they were before a team's code saw them. */
export function byGroupOf({ rps, olympiad }: Services, standard: Services): ByGroup {
  return {
    rps: groupMethod('rps', 'scoreText', rps, standard.rps),
    olympiad: groupMethod('olympiad', 'fromText', olympiad, standard.olympiad),
  };
}

type Method<Request, Answer> = (request: Request, context: object) => Answer;

/**
 * A team that replaces the method for a text may check who asks there. Spreading the standard service also copies the
 * standard method for groups, which would get round that check, so it counts as missing.
 */
function groupMethod<Text extends string, Request, Answer>(
  name: string,
  forText: Text,
  own: Partial<Record<`${Text}ByGroup`, Method<Request, Answer>>>,
  standard: object,
): Method<Request, Answer> {
  const forGroups = `${forText}ByGroup` as const;
  const isReplaced = (method: string): boolean => Reflect.get(own, method) !== Reflect.get(standard, method);
  return (request, context) => {
    const method = own[forGroups];
    if (method && (isReplaced(forGroups) || !isReplaced(forText))) return method.call(own, request, context);
    const message =
      `This server's ${name} service has its own ${forText}, so it needs its own ${forGroups} too. ` +
      'Add that method to the service, or ask for one group at a time with where.';
    const summary = 'This server does not judge by group. Keep one group at a time with a filter.';
    throw new InputError([{ code: 'NOT_SUPPORTED', message, summary, path: ['groupBy'] }]);
  };
}
