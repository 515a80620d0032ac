import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { grouped, quote } from '../diagnostics/phrases';

const MIB = 1024 * 1024;
const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'] as const;
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];
const ORIGIN = /^(?:\*|[a-z][a-z\d+.-]*:\/\/(?:[a-z\d._-]+|\[[\da-f:]+\])(?::(?:\d+|\*))?)$/;

// Each setting takes its own type from a program, and text from the environment.

function whole(fallback: number, least: number, most: number = 2 ** 31 - 1): z.ZodType<number> {
  const error = `a whole number from ${grouped(least)} to ${grouped(most)}`;
  const fromText = (value: unknown): unknown =>
    typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  return z
    .preprocess(fromText, z.int({ error }).min(least, { error }).max(most, { error }))
    .default(fallback);
}

function onByDefault(): z.ZodType<boolean> {
  return z.union([z.boolean(), z.stringbool()], { error: 'true or false' }).default(true);
}

function list(
  fallback: string[],
  isItem: (item: string) => boolean,
  error: string,
): z.ZodType<readonly string[]> {
  const fromText = (value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    return /^(?:none|false)$/i.test(value) ? [] : value.split(',').map((item) => item.trim().toLowerCase());
  };
  return z
    .preprocess(fromText, z.array(z.string({ error }).refine(isItem, { error }), { error }))
    .default(fallback);
}

function isNetwork(text: string): boolean {
  const [, address = '', prefix = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const version = isIP(address);
  return NAMED_NETWORKS.includes(text) || (version > 0 && Number(prefix) <= (version === 4 ? 32 : 128));
}

const SETTINGS = z.strictObject({
  port: whole(4000, 0, 65_535),
  host: z
    .string()
    .regex(/^[\w.:%-]+$/, { error: 'an address or a host name' })
    .default('127.0.0.1'),
  logLevel: z.enum(LOG_LEVELS, { error: `one of ${LOG_LEVELS.join(', ')}` }).default('info'),
  corsOrigins: list(
    ['https://studio.apollographql.com', 'http://localhost:*', 'http://127.0.0.1:*'],
    (item) => ORIGIN.test(item),
    'none, * or a comma-separated list of origins such as https://app.example.com, with no path',
  ),
  trustProxy: list(
    [],
    isNetwork,
    "none or a comma-separated list of your proxies' addresses, such as loopback or 10.0.0.0/8",
  ),
  explorers: onByDefault(),
  introspection: onByDefault(),
  compileQueries: onByDefault(),
  cacheMaxAgeSeconds: whole(0, 0),
  answerCacheBytes: whole(128 * MIB, 0, Number.MAX_SAFE_INTEGER),
  trustedDocuments: z.string({ error: 'the path of a file' }).default(''),
  extensionModule: z.string({ error: 'the path of a module' }).default(''),

  workerThreads: whole(Math.min(availableParallelism(), 4), 0, 256),
  workerHeapMb: whole(1024, 64),
  maxQueuedRequests: whole(32, 0),
  maxBufferedBytes: whole(256 * MIB, 1, Number.MAX_SAFE_INTEGER),
  requestTimeoutMs: whole(30_000, 1, 3_600_000),
  uploadTimeoutMs: whole(30_000, 1, 3_600_000),
  keepAliveTimeoutMs: whole(72_000, 1, 86_400_000),
  shutdownDelayMs: whole(0, 0, 3_600_000),

  rateLimitPerMinute: whole(6000, 0),
  maxBodyBytes: whole(16 * MIB, 1, 256 * MIB),
  maxNestingDepth: whole(64, 8, 500),
  maxQueryBytes: whole(MIB / 4, 1),
  maxQueryTokens: whole(10_000, 1),
  maxPlayers: whole(100_000, 1),
  maxRounds: whole(100_000, 1),
  maxParticipants: whole(1_000_000, 1),
  maxWork: whole(10_000_000, 1),
  maxAnswerBytes: whole(64 * MIB, 1, 256 * MIB),
});

/** The settings of `.env.example`, in camel case. */
export type Settings = Readonly<z.output<typeof SETTINGS>>;

export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

/** Checks settings and fills in the defaults. All that is wrong goes into one line. */
export function checkSettings(
  given: Readonly<Record<string, unknown>>,
  nameOf = (setting: string): string => setting,
): Settings {
  const result = SETTINGS.safeParse(given);
  // The pages for people send operations of their own.
  if (result.success)
    return result.data.trustedDocuments ? { ...result.data, explorers: false } : result.data;
  const problems = result.error.issues.map((issue) => {
    if (issue.code === 'unrecognized_keys')
      return `There is no setting ${issue.keys.map(quote).join(' or ')}.`;
    const setting = String(issue.path[0]);
    return `${nameOf(setting)} must be ${issue.message}, got ${quote(String(given[setting]))}.`;
  });
  throw new SettingsError([...new Set(problems)].join(' '));
}
