import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import type { Services } from '../services/services';
import { Dispatcher } from './dispatcher';
import { describeBug } from './errors';
import { createApp } from './http/app';
import { Drain } from './http/drain';
import { checkSettings, type Settings } from './settings';

export interface ServerOptions {
  /** Any that are left out take their defaults. The environment is not read. */
  readonly settings?: Partial<Settings>;
  /** Replacements for the standard services. With these, every request is answered on the calling thread. */
  readonly services?: Partial<Services>;
  /** Takes each line of the JSON log. Standard output by default. */
  readonly log?: { write(line: string): void };
}

export interface Server {
  /** Starts listening, and resolves to the URL of `/graphql`. */
  listen(): Promise<string>;
  /** Turns unready, finishes the requests in flight and frees the port and the threads. */
  close(): Promise<void>;
}

/** Builds a server, which does not listen until told to. Rejects if a setting is wrong. */
export async function buildServer(options: ServerOptions = {}): Promise<Server> {
  const settings = checkSettings(options.settings ?? {});
  const logger = pino(
    { level: settings.logLevel, formatters: { level: (level) => ({ level }) } },
    options.log,
  );
  const dispatcher = new Dispatcher(settings, options.services);
  const drain = new Drain();
  const app = await createApp(settings, dispatcher, drain, logger);
  await dispatcher.start((error) => {
    logger.error({ bug: describeBug(error) }, 'worker failed');
  });

  const close = async (): Promise<void> => {
    if (app.server.listening) {
      logger.info('stopping');
      await drain.run(settings.shutdownDelayMs, settings.uploadTimeoutMs + settings.requestTimeoutMs);
    }
    await app.close();
    await dispatcher.stop();
  };
  let closing: Promise<void> | undefined;

  return {
    async listen() {
      await app.listen({ port: settings.port, host: settings.host });
      const { port } = app.server.address() as AddressInfo;
      const url = `http://${settings.host.includes(':') ? `[${settings.host}]` : settings.host}:${port}/graphql`;
      logger.info({ url }, 'listening');
      return url;
    },
    close: () => (closing ??= close()),
  };
}
