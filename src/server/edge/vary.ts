import type { FastifyReply } from 'fastify';

/** The reply's `Vary` header, to which CORS or a host may have added already, with more names. */
export function varyOf(reply: FastifyReply, ...names: (string | undefined)[]): string {
  return [reply.getHeader('vary'), ...names].filter(Boolean).join(', ');
}
