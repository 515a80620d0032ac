import type { Writable } from 'node:stream';

/** What may wait for an output that is slow, or that nobody reads. */
const MOST_WAITING_BYTES = 1024 * 1024;

const ignore = (): void => undefined;

/**
 * Writes log lines without ever holding up the server. Lines that do not fit the buffer, or that fail, are dropped.
 * pino's own output retries a full pipe or disk for ever.
 */
export function lossyOutput(stream: Writable, onDropped: () => void): { write(line: string): void } {
  if (!stream.listeners('error').includes(ignore)) stream.on('error', ignore);
  const onWritten = (error?: Error | null): void => {
    if (error) onDropped();
  };
  return {
    write(line) {
      if (stream.writableLength > MOST_WAITING_BYTES) onDropped();
      else stream.write(line, onWritten);
    },
  };
}
