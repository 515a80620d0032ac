import type { FastifyReply } from 'fastify';
import { type RawResponse, refusalResponse } from '../engine/exchange';
import type { Refusal } from '../errors';

export function send(reply: FastifyReply, { status, headers, body }: RawResponse): void {
  void reply.code(status).headers(headers).send(body);
}

export function refuse(reply: FastifyReply, refusal: Refusal): void {
  send(reply, refusalResponse(refusal, reply.request.headers.accept));
}
