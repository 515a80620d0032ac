import { send, serve, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await serve()));
const get = (path: string, headers = {}) => send(server.origin + path, { headers });

async function paths() {
  const script = /assets\/[\w-]+\.js/.exec((await get('/app')).text)![0];
  return [`/app/${script}`, '/app/licenses.txt', '/graphiql/graphiql.js', '/graphiql/start.js'];
}

test('the files of the pages come in the encoding that the browser asks for', async () => {
  for (const path of await paths()) {
    const plain = await get(path, { 'accept-encoding': 'identity' });
    expect([plain.status, plain.headers.get('content-encoding')]).toEqual([200, null]);
    for (const encoding of ['gzip', 'br']) {
      const { headers, text } = await get(path, { 'accept-encoding': encoding });
      expect([headers.get('content-encoding'), headers.get('vary')]).toEqual([
        encoding,
        'Origin, accept-encoding',
      ]);
      expect(Number(headers.get('content-length'))).toBeLessThan(plain.text.length);
      expect(text === plain.text).toBe(true);
    }
  }
});

test('a browser that has one gets a 304', async () => {
  const tags = new Set();
  for (const path of await paths()) {
    const { headers } = await get(path);
    tags.add(headers.get('etag'));
    const again = await get(path, { 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' });
    expect([again.status, again.text, again.headers.get('cache-control')]).toEqual([
      304,
      '',
      headers.get('cache-control'),
    ]);
    expect((await get(path, { 'if-none-match': 'W/"other"' })).status).toBe(200);
  }
  expect(tags.size).toBe(4);
});

test.each(['/app/other.txt', '/app/index.html', '/app/assets/other.js', '/graphiql/..%2Fpackage.json'])(
  '%s is not found',
  async (path) => {
    expect((await get(path)).status).toBe(404);
  },
);
