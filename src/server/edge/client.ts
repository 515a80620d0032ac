import type { Socket } from 'node:net';
import type { FastifyReply } from 'fastify';
import type { Client } from '../load/stalls';

/** A large reply is one write. How much of it is left is known only here, where Node's own timeouts look too. */
type Writing = Socket & { readonly _handle?: { readonly writeQueueSize?: number } | null };

/** @param endUpload Tells a client that has not sent its whole request why the connection closes, and closes it. */
export function clientOf(
  { raw: response, request }: FastifyReply,
  endUpload: (socket: Socket) => void,
): Client {
  const socket: Writing = request.raw.socket;
  return {
    progress() {
      if (!request.raw.complete) return socket.bytesRead;
      if (!response.headersSent || socket.writableLength === 0) return undefined;
      return socket.bytesWritten - (socket._handle?.writeQueueSize ?? 0);
    },
    cutOff() {
      if (response.headersSent) socket.destroy();
      else endUpload(socket);
    },
  };
}
