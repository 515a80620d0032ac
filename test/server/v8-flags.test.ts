import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { startUmpire } from '../support/command';
import { ROOT } from '../support/files';
import { padded } from '../support/gate';
import { client } from '../support/server';

const NODE_OPTIONS = '--max_old_space_size=3000';

test("the command turns off V8's compilation cache, and its workers have the heap that was set", async () => {
  const EXTENSION_MODULE = join(ROOT, 'test/support/v8-extension.mjs');
  const { url, output } = await startUmpire({
    EXTENSION_MODULE,
    NODE_OPTIONS,
    WORKER_THREADS: '1',
    WORKER_HEAP_MB: '200',
  });
  const seen = async (bytes: number, headers = {}) =>
    (await client(url).post(padded(bytes), headers)).errors[0].extensions;
  expect((await seen(40_000)).heapMb).toBeLessThan(400);
  expect((await seen(100)).heapMb).toBeGreaterThan(3000);
  expect((await seen(100, { 'x-flag': '--no-compilation-cache' })).hadFlag).toBe(true);
  expect(output.stdout).not.toContain('max-old-space-size');
});

test("a host keeps V8's flags through a compilation, and is told whose heap its workers have", () => {
  const host = `const { cachedDataVersionTag } = require('node:v8');
    const tag = cachedDataVersionTag();
    const settings = { port: 0, workerThreads: 1, logLevel: 'warn' };
    require('umpire-graphql').buildServer({ settings }).then(async (server) => {
      const url = await server.listen();
      for (let run = 0; run < 3; run++) await fetch(url + '?query={__typename}');
      await server.close();
      console.log(tag === cachedDataVersionTag());
    });`;
  const output = execFileSync(process.execPath, ['-e', host], {
    cwd: ROOT,
    env: { NODE_OPTIONS },
    encoding: 'utf8',
  });
  expect(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { level: 'warn', workerHeapMb: 3000, msg: expect.stringContaining('--max-old-space-size') },
    true,
  ]);
});
