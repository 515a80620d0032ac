import type { IncomingHttpHeaders } from 'node:http';
import { pathToFileURL } from 'node:url';
import type { ApolloServerPlugin } from '@apollo/server';
import type { SchemaExtension } from '../graphql/schema';
import { listed, quote } from '../diagnostics/phrases';
import { byGroupOf, type InjectedServices } from '../services/by-group';
import type { Awaitable, Services, StandardServices } from '../services/services';
import { SettingsError } from './settings';

/** What a context is made from. `session` is what the option of that name returned for the request. */
type ContextSource<Session> = { headers: IncomingHttpHeaders } & (undefined extends Session
  ? { session?: Session }
  : { session: Session });

/** A team's own code in the server. */
export interface Extension<
  Context extends object = object,
  Session = unknown,
> extends SchemaExtension<Context> {
  /** Replacements for the standard services, or a function that wraps them. */
  readonly services?:
    Partial<Services<Context>> | ((standard: Services<Context>) => Partial<Services<Context>>);
  /** Makes a request's context. It may throw a `GraphQLError` to turn the request away. */
  readonly context?: (request: ContextSource<Session>) => Awaitable<Context>;
  /** The second form admits a plugin typed in an ES module, for which Apollo ships types that differ from these. */
  readonly plugins?: readonly (
    ApolloServerPlugin<Context> | { [Hook in keyof ApolloServerPlugin]: object }
  )[];
}

/** The kinds of value that each option takes, as `kindOf` words them. */
type Kinds = Readonly<Record<string, string>>;

export const SCHEMA_OPTIONS = {
  resolvers: 'a list of functions',
  globalMiddlewares: 'a list of functions',
  authChecker: 'a function',
};
export const EXTENSION_OPTIONS = {
  services: 'an object or a function',
  context: 'a function',
  plugins: 'a list of objects',
  ...SCHEMA_OPTIONS,
};

/** Refuses an option that is unknown or of the wrong kind, which would otherwise be ignored or fail much later. */
export function checkOptions(owner: string, options: unknown, kinds: Kinds): void {
  if (kindOf(options) !== 'an object')
    throw new SettingsError(`${owner} must be an object, got ${kindOf(options)}.`);
  const names = Object.keys(kinds);
  for (const [name, value] of Object.entries(options as object)) {
    if (!names.includes(name))
      throw new SettingsError(
        `There is no option ${quote(name)}. Use ${listed(names, String, names.length)}.`,
      );
    if (value != null && !kinds[name].includes(kindOf(value)))
      throw new SettingsError(`${name} must be ${kinds[name]}, got ${kindOf(value)}.`);
  }
}

function kindOf(value: unknown): string {
  if (value == null) return 'nothing';
  if (typeof value !== 'object') return `a ${typeof value}`;
  if (!Array.isArray(value)) return 'then' in value ? 'a promise' : 'an object';
  const items = new Set(value.map((item) => (item === null ? 'nulls' : `${typeof item}s`)));
  return items.size > 0 ? `a list of ${listed([...items], String)}` : 'a list';
}

/** Loads the default export of an ES or CommonJS module. */
export async function loadExtension(path: string): Promise<Extension> {
  type Module = { default?: Module; __esModule?: boolean } | undefined;
  try {
    const exported = ((await import(pathToFileURL(path).href)) as Module)?.default;
    // TypeScript's CommonJS output puts the default export one level down.
    const extension = exported?.__esModule ? exported.default : exported;
    checkOptions('Its default export', extension, EXTENSION_OPTIONS);
    return extension as Extension;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new SettingsError(`Cannot load the extension module ${path}. ${reason}`, { cause });
  }
}

/** The extension's context for a request. Without one, the context holds the session, if the server has sessions. */
export async function contextOf(extension: Extension, request: ContextSource<unknown>): Promise<object> {
  const own = 'session' in request ? { session: request.session } : {};
  return (await extension.context?.({ headers: request.headers, ...own })) ?? own;
}

/** The standard services, with an extension's in their place. */
export function servicesOf(extension: Extension, standard: StandardServices): InjectedServices {
  const untouched = { ...standard, rps: { ...standard.rps }, olympiad: { ...standard.olympiad } };
  const given =
    typeof extension.services === 'function' ? extension.services(standard) : (extension.services ?? {});
  checkOptions('services', given, { draft: 'an object', rps: 'an object', olympiad: 'an object' });
  const { draft = standard.draft, rps = standard.rps, olympiad = standard.olympiad } = given;
  const services = { draft, rps, olympiad };
  return { ...services, byGroup: byGroupOf(services, untouched) };
}
