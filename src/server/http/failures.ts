import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { withCode } from '../../graphql/errors';
import { LimitError } from '../../input/limits';
import { grouped, shorten } from '../../input/phrases';
import { refusalResponse } from '../engine/exchange';
import { badRequest, codedError, describeBug, internalError, Refusal } from '../errors';
import { limitsOf } from '../limits';
import type { Settings } from '../settings';
import { refuse } from './refuse';

/** Gives whatever fails in the HTTP layer a GraphQL `errors` body. */
export function requestFailures(
  settings: Settings,
  logger: Logger,
): (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void {
  const bodyLimit = limitsOf(settings).body;
  return (error, request, reply) => {
    if (error instanceof Refusal) {
      refuse(reply, error);
    } else if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
      const declared = Number(request.headers['content-length']);
      refuse(
        reply,
        new Refusal(413, withCode(new LimitError(bodyLimit, declared || bodyLimit.max + 1, declared > 0))),
      );
    } else if (error.statusCode !== undefined && error.statusCode < 500) {
      refuse(reply, badRequest(shorten(error.message, 200), error.statusCode));
    } else {
      logger.error({ requestId: request.id, bug: describeBug(error) }, 'bug');
      refuse(reply, new Refusal(500, internalError(request.id)));
    }
  };
}

/** The same for a request that Node itself cannot read, or has given up waiting for. */
export function connectionFailures(settings: Settings): (error: ConnectionError, socket: Socket) => void {
  return ({ code }, socket) => {
    if (socket.writable && code !== 'ECONNRESET') {
      const { status, headers, body } = refusalResponse(connectionRefusal(code, settings), undefined);
      const head = [
        `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
        `Content-Type: ${headers['content-type']}`,
        `Content-Length: ${Buffer.byteLength(body)}`,
        'Connection: close',
      ];
      socket.write(`${head.join('\r\n')}\r\n\r\n${String(body)}`);
    }
    socket.destroy();
  };
}

function connectionRefusal(code: string, { uploadTimeoutMs }: Settings): Refusal {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    const message = `The request did not arrive whole in the ${grouped(uploadTimeoutMs)} ms that UPLOAD_TIMEOUT_MS allows. Send it again.`;
    return new Refusal(408, codedError('LIMIT_EXCEEDED', message));
  }
  if (code === 'HPE_HEADER_OVERFLOW')
    return badRequest('The URL and headers are too long. Send the query by POST.', 431);
  return badRequest('The request is not valid HTTP.');
}
