import type { GraphQLSchema } from 'graphql';
import { createSchema, type SchemaExtension } from '../graphql/schema';
import { type Limits, limitsOf, NO_LIMITS } from '../input/limits';
import { createServices, type Services } from '../services/services';
import { checkOptions, type Extension, SCHEMA_OPTIONS } from './extension';
import { meterSchema } from './limits/meter';
import { checkSettings } from './settings';

const LIMITS = ['maxPlayers', 'maxRounds', 'maxParticipants', 'maxWork', 'maxAnswerBytes'] as const;

export interface SchemaOptions<Context extends object = object> extends SchemaExtension<Context> {
  /** Applies the input, work and answer limits: `true` for the defaults, or the settings that differ from them. */
  readonly limits?: boolean | Partial<Record<(typeof LIMITS)[number], number>>;
}

/** Builds the executable schema, for a server of your own. Any service that is given replaces the standard one. */
export function buildSchema<Context extends object = object>(
  services?: Extension<Context>['services'],
  options: SchemaOptions<Context> = {},
): GraphQLSchema {
  checkOptions('options', options, { limits: 'a boolean or an object', ...SCHEMA_OPTIONS });
  const given = typeof options.limits === 'boolean' ? {} : (options.limits ?? {});
  checkOptions('limits', given, Object.fromEntries(LIMITS.map((name) => [name, 'a number'])));
  const limits = options.limits ? limitsOf(checkSettings(given)) : NO_LIMITS;
  const schema = createSchema(servicesOf({ services } as Extension, limits), options as Extension);
  if (options.limits) meterSchema(schema, limits);
  return schema;
}

/** The standard services, with an extension's in their place. */
export function servicesOf(extension: Extension, limits: Limits): Services {
  const standard: Services = createServices(limits);
  const given =
    typeof extension.services === 'function' ? extension.services(standard) : (extension.services ?? {});
  checkOptions('services', given, { draft: 'an object', rps: 'an object', olympiad: 'an object' });
  const { draft = standard.draft, rps = standard.rps, olympiad = standard.olympiad } = given;
  return { draft, rps, olympiad };
}
