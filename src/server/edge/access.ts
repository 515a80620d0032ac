import cors from '@fastify/cors';
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, RouteShorthandOptions } from 'fastify';
import { grouped } from '../../diagnostics/phrases';
import { retryLater } from '../errors';
import type { Settings } from '../settings';

export async function allowOrigins(app: FastifyInstance, origins: readonly string[]): Promise<void> {
  if (origins.length === 0) return;
  await app.register(cors, {
    origin: origins.includes('*') ? '*' : origins.map(originPattern),
    methods: ['GET', 'POST'],
    exposedHeaders: ['x-request-id', 'retry-after', 'etag'],
    maxAge: 600,
    strictPreflight: false,
  });
}

/** `http://localhost:*` stands for any port. */
function originPattern(origin: string): string | RegExp {
  if (!origin.endsWith(':*')) return origin;
  return new RegExp(`^${origin.slice(0, -2).replace(/[.+[\]]/g, '\\$&')}(?::\\d+)?$`);
}

/** Sets up the rate limit, and returns the options that put a route under it. */
export async function limitRate(
  app: FastifyInstance,
  { rateLimitPerMinute: max }: Settings,
): Promise<RouteShorthandOptions> {
  if (max === 0) return {};
  const message =
    `This client has sent more than the ${grouped(max)} requests a minute that RATE_LIMIT_PER_MINUTE allows. ` +
    'Wait for as many seconds as Retry-After says.';
  await app.register(rateLimit, {
    global: false,
    keyGenerator: ({ ip }) => clientKey(ip),
    errorResponseBuilder: (_request, { ttl }) => retryLater('RATE_LIMITED', message, Math.ceil(ttl / 1000)),
  });
  return { config: { rateLimit: { max, timeWindow: 60_000 } } };
}

/**
 * One bucket for an address, whatever port a proxy adds to it, and one for an IPv6 /64, since a client has all of that.
 * A connection that was reset has no address.
 */
function clientKey(address: string | undefined = ''): string {
  return normalizeIP(address.replace(/^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/, '$1$2'));
}
