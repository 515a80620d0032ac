import type { GraphQLSchema } from 'graphql';
import { createSchema, type SchemaExtension } from '../graphql/schema';
import { limitsOf, NO_LIMITS } from '../diagnostics/limits';
import { meterSchema } from './execute/limits/meter';
import { createServices } from '../services/services';
import { checkOptions, type Extension, SCHEMA_OPTIONS, servicesOf } from './extension';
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
  const schema = createSchema(
    servicesOf({ services } as Extension, createServices(limits)),
    options as Extension,
  );
  if (options.limits) meterSchema(schema, limits);
  return schema;
}
