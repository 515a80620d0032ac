import type { Socket } from 'node:net';
import type { FastifyReply } from 'fastify';

const open = new WeakMap<Socket, Set<() => void>>();

/**
 * Calls back once, when the reply has been written or its connection is gone.
 * The reply's own event is not enough: one that waits behind another on a pipelined connection never has it.
 */
export function whenEnded({ raw, request }: FastifyReply, callback: () => void): void {
  const { socket } = request.raw;
  if (socket.destroyed) {
    callback();
    return;
  }
  const pending = open.get(socket) ?? watch(socket);
  const end = (): void => {
    if (pending.delete(end)) callback();
  };
  pending.add(end);
  raw.on('close', end);
}

function watch(socket: Socket): Set<() => void> {
  const pending = new Set<() => void>();
  open.set(socket, pending);
  socket.once('close', () => {
    for (const end of pending) end();
  });
  return pending;
}
