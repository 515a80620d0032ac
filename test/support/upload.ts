import { once } from 'node:events';
import { connect } from 'node:net';

export const connectTo = (url: string) => connect(Number(new URL(url).port), '127.0.0.1');

/** A POST's head, with more header lines if given. */
export const headOf = (body: string, ...more: string[]) =>
  [
    'POST /graphql HTTP/1.1',
    'Host: test',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...more,
    '\r\n',
  ].join('\r\n');

/** A POST whose head has been accepted and whose body is held back until `finish`. */
export async function startUpload(url: string, body: string) {
  const socket = connectTo(url);
  socket.write(headOf(body, 'Connection: close', 'Expect: 100-continue'));
  const chunks: Buffer[] = [];
  socket.on('data', (chunk) => chunks.push(chunk));
  await once(socket, 'data');

  const received = () => Buffer.concat(chunks).toString();
  const reply = once(socket, 'close').then(() => {
    const [, head = '', text = '{}'] = received().split('\r\n\r\n');
    return { status: Number(head.split(' ')[1]), ...JSON.parse(text) };
  });
  return { socket, received, reply, finish: () => (socket.write(body), reply) };
}
