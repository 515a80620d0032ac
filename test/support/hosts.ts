import { once } from 'node:events';
import * as http from 'node:http';
import * as http2 from 'node:http2';
import * as https from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Readable, Writable } from 'node:stream';

/** A request whose body is still to be written. Nothing reads its reply. */
export interface Call {
  request: Writable;
  reply: Promise<{ status: number; body: Readable }>;
}

const host = '127.0.0.1';
const HEADERS = { 'content-type': 'application/json' };
/** A shared key spares the test a certificate. */
const [psk, ciphers] = [Buffer.alloc(32, 1), 'PSK+HIGH'];
const TLS_CLIENT = { ciphers, pskCallback: () => ({ psk, identity: 'test' }), checkServerIdentity() {} };

const closers: (() => unknown)[] = [];
afterAll(() => closers.forEach((close) => close()));

function overHttp1(send: typeof http.request, port: number, headers: object, more: object): Call {
  const options = { host, port, agent: false };
  const request = send({ ...options, headers: { ...HEADERS, ...headers }, ...more });
  request.on('error', () => {}).flushHeaders();
  closers.push(() => request.destroy());
  return {
    request,
    reply: once(request, 'response').then(([body]) => ({
      status: body.statusCode,
      body: body.on('error', () => {}),
    })),
  };
}

const HOSTS = {
  HTTP: [http.createServer, (port, headers, target) => overHttp1(http.request, port, headers, target)],
  TLS: [
    (handler) => https.createServer({ ciphers, pskCallback: () => psk }, handler),
    (port, headers, target) => overHttp1(https.request, port, headers, { ...target, ...TLS_CLIENT }),
  ],
  'HTTP/2': [
    http2.createServer,
    (port, headers, { path, method }) => {
      const session = http2.connect(`http://${host}:${port}`);
      closers.push(() => session.destroy());
      const request = session.request({ ':path': path, ':method': method, ...HEADERS, ...headers });
      const reply = once(request, 'response').then(([head]) => ({ status: head[':status'], body: request }));
      return { request, reply };
    },
  ],
};

export const HOST_KINDS = Object.keys(HOSTS);

/** Mounts a handler in a server of this kind, and gives a way to call it with a body of so many bytes. */
export async function mount(kind: string, handler: http.RequestListener) {
  const [createServer, call] = HOSTS[kind];
  const server = createServer(handler).listen(0, host);
  closers.push(() => server.close());
  await once(server, 'listening');
  return (bytes: number, target = { method: 'POST', path: '/graphql' }): Call =>
    call((server.address() as AddressInfo).port, { 'content-length': bytes }, target);
}
