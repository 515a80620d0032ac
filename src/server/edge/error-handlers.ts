import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLError } from 'graphql';
import { limitsOf } from '../../diagnostics/limits';
import { grouped, shorten } from '../../diagnostics/phrases';
import { badRequest, type Log, pastLimit, requestError, toClientError } from '../errors';
import { errorResponse } from '../protocol/messages';
import type { Settings } from '../settings';
import type { Observer } from './observe';
import { refuse } from './refuse';

/** Gives whatever fails in the HTTP layer a GraphQL `errors` body. */
export function requestErrorHandler(
  settings: Settings,
  log: Log,
): (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void {
  const bodyLimit = limitsOf(settings).maxBodyBytes;
  return (error, request, reply) => {
    if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
      refuse(reply, pastLimit(bodyLimit, 413, Number(request.headers['content-length'] ?? 0)));
    } else if (!('extensions' in error) && error.statusCode !== undefined && error.statusCode < 500) {
      refuse(reply, badRequest(shorten(error.message, 200), error.statusCode));
    } else {
      refuse(reply, toClientError(error, request.id, log));
    }
  };
}

/** The same for a request that Node itself cannot read, or has given up waiting for. */
export function connectionErrorHandler(
  settings: Settings,
  observer: Observer,
): (error: ConnectionError, socket: Socket) => void {
  return ({ code }, socket) => {
    if (socket.writable && code !== 'ECONNRESET') {
      const { status, headers, body, summary } = errorResponse(connectionError(code, settings), undefined);
      // A client that hangs up in mid-request has only left.
      if (code !== 'HPE_INVALID_EOF_STATE') observer.cutOff(socket, { status, summary });
      const head = [
        `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
        `Content-Type: ${headers['content-type']}`,
        `Content-Length: ${Buffer.byteLength(body)}`,
        'Cache-Control: no-store',
        'Connection: close',
      ];
      socket.write(`${head.join('\r\n')}\r\n\r\n${String(body)}`);
    }
    socket.destroy();
  };
}

function connectionError(code: string, { uploadTimeoutMs }: Settings): GraphQLError {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    const message = `The request did not arrive whole in the ${grouped(uploadTimeoutMs)} ms that UPLOAD_TIMEOUT_MS allows. Send it again.`;
    return requestError('LIMIT_EXCEEDED', message, { status: 408 });
  }
  if (code === 'HPE_HEADER_OVERFLOW')
    return badRequest('The URL and headers are too long. Send the query by POST.', 431);
  return badRequest('The request is not valid HTTP.');
}
