import { connect } from 'node:net';

export function requestOf(body) {
  const head = 'POST /graphql HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\n';
  return Buffer.from(`${head}Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
}

/** Sends a request on a connection of its own, and resolves at the reply's first bytes. The rest is left unread. */
export function sendOnce(url, request) {
  const { hostname, port } = new URL(url);
  const start = performance.now();
  return new Promise((resolve, reject) => {
    const socket = connect({ host: hostname, port }, () => socket.write(request));
    socket.on('error', reject).once('data', (chunk) => {
      const status = Number(chunk.toString('latin1', 9, 12));
      resolve({ status, ms: performance.now() - start, socket: socket.pause() });
    });
  });
}

/**
 * Sends one request back to back on each connection for a while, and returns the rate and every latency.
 * It only counts a reply's bytes: a full HTTP client would take much of the CPU that the servers are measured on.
 */
export async function load(url, body, { connections, seconds, pauseMs = 0, expectedBytes }) {
  const { hostname, port } = new URL(url);
  const request = requestOf(body);
  const latencies = [];
  const start = performance.now();

  const drive = (resolve, reject) => {
    let sentAt;
    let bytesLeft = 0;
    const send = () => {
      sentAt = performance.now();
      socket.write(request);
    };
    const receive = (length, chunk) => {
      if (bytesLeft === 0) {
        const reply = chunk.toString('latin1', 0, chunk.indexOf('\r\n\r\n') + 4);
        const declared = Number(/content-length: (\d+)/i.exec(reply)?.[1]);
        if (!reply.startsWith('HTTP/1.1 200') || declared !== expectedBytes)
          return socket.destroy(new Error(`Wrong reply: ${reply}`));
        bytesLeft = reply.length + declared;
      }
      bytesLeft -= length;
      if (bytesLeft > 0) return;
      const now = performance.now();
      latencies.push(now - sentAt);
      if (now - start > seconds * 1000) socket.destroy();
      else if (pauseMs > 0) setTimeout(send, pauseMs);
      else send();
    };
    const socket = connect(
      { host: hostname, port, noDelay: true, onread: { buffer: Buffer.alloc(2 ** 20), callback: receive } },
      send,
    );
    socket.setTimeout(60_000, () => socket.destroy(new Error('No reply in a minute.')));
    socket.on('error', reject).on('close', resolve);
  };

  await Promise.all(Array.from({ length: connections }, () => new Promise(drive)));
  return { perSecond: (1000 * latencies.length) / (performance.now() - start), latencies };
}

/** One reply in full, to check that it is right and to learn its length. */
export async function probe(url, body) {
  const response = await fetch(url, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', 'accept-encoding': 'identity' },
  });
  const text = await response.text();
  const { data, errors } = JSON.parse(text);
  if (errors) throw new Error(`${url} refused the request: ${JSON.stringify(errors)}`);
  // Without its keys, since the floor knows no aliases.
  return { answer: JSON.stringify(data).replace(/"\w+":/g, ''), expectedBytes: Buffer.byteLength(text) };
}
