import { once } from 'node:events';
import { connect } from 'node:net';

/** A POST whose head has been accepted and whose body is held back until `finish`. */
export async function startUpload(url: string, body: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(
    'POST /graphql HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nConnection: close\r\n' +
      `Expect: 100-continue\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n`,
  );
  const chunks: Buffer[] = [];
  socket.on('data', (chunk) => chunks.push(chunk));
  await once(socket, 'data');

  const reply = once(socket, 'close').then(() => {
    const [, head, text] = Buffer.concat(chunks).toString().split('\r\n\r\n');
    return { status: Number(head.split(' ')[1]), ...JSON.parse(text) };
  });
  return { socket, reply, finish: () => (socket.write(body), reply) };
}
