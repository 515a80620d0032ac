import { once } from 'node:events';
import { createServer } from 'node:http';
import { buildServer } from '../../src';
import { client, codesOf } from '../support/server';

// test/hosts mounts the handler in Express.

test('a client that leaves while the host is busy does not hold up closing, and later requests are refused', async () => {
  const settings = { workerThreads: 0, logLevel: 'silent', uploadTimeoutMs: 3_600_000 } as const;
  const umpire = await buildServer({ settings });
  const leaver = new AbortController();
  const host = createServer(async (request, response) => {
    if (request.headers.leave) await (leaver.abort(), once(response, 'close'));
    umpire.handler(request, response);
    host.emit('handed');
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const { ask, post } = client(`http://127.0.0.1:${(host.address() as any).port}/graphql`);

  expect((await ask('{ __typename }')).data).toEqual({ __typename: 'Query' });
  await Promise.allSettled([post('{}', { leave: 'yes' }, leaver.signal), once(host, 'handed')]);
  await umpire.close();
  expect(codesOf(await ask('{ __typename }'))).toEqual(['OVERLOADED']);
  host.close().closeAllConnections();
});
