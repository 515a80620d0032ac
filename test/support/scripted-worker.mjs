import { threadId } from 'node:worker_threads';

// A worker that does what the request's `search` says. One that waits is released through the shared body.
export default function answer({ search, body }) {
  if (search === 'die') process.exit(1);
  if (search === 'wait') {
    const flags = new Int32Array(body.buffer);
    Atomics.store(flags, 1, 1);
    Atomics.wait(flags, 0, 0);
  }
  return { status: 200, headers: {}, body: String(threadId) };
}
