import { threadId } from 'node:worker_threads';

// A worker that does what the request's `search` says.
export default function answer({ search }) {
  if (search === 'die') process.exit(1);
  if (search === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return { status: 200, headers: {}, body: String(threadId) };
}
