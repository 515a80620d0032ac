import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { pino } from 'pino';
import type { Awaitable } from '../services/services';
import { createApp } from './edge/app';
import { Metrics } from './edge/metrics';
import type { Log } from './errors';
import { checkOptions, type Extension, EXTENSION_OPTIONS, loadExtension } from './extension';
import { Admission } from './load/admission';
import { ThreadRouter } from './load/workers/thread-router';
import { lossyOutput } from './log-output';
import { checkSettings, type Settings, SettingsError } from './settings';
import { forcedHeapMb } from './v8-flags';

/** Functions cannot cross threads, so with any part of an `Extension` here the server has no workers. */
export interface ServerOptions<Context extends object = object, Session = unknown> extends Extension<
  Context,
  Session
> {
  /** Runs on the calling thread, once a request. What it returns must be plain data, and reaches `context` on any thread. */
  session?(request: IncomingMessage): Awaitable<Session>;
  /** Any that are left out take their defaults. The environment is not read. */
  readonly settings?: Partial<Settings>;
  /** Takes each line of the JSON log. Standard output by default. */
  readonly log?: { write(line: string): void };
}

export interface Server {
  /** Starts listening, and resolves to the URL of `/graphql`. */
  listen(): Promise<string>;
  /** Serves every route inside another HTTP server, with no need for `listen`. */
  readonly handler: (request: IncomingMessage, response: ServerResponse) => void;
  /** Turns unready, finishes the requests in flight and frees the port and the threads. Rejects if a plugin fails to stop. */
  close(): Promise<void>;
}

/** Builds a server, which does not listen until told to. Rejects if an option or a setting is wrong. */
export async function buildServer<Context extends object = object, Session = unknown>(
  options: ServerOptions<Context, Session> = {},
): Promise<Server> {
  checkOptions('options', options, {
    settings: 'an object',
    log: 'an object',
    session: 'a function',
    ...EXTENSION_OPTIONS,
  });
  const [asked, extension] = await settingsAndExtension(options as ServerOptions);
  const formatters = { level: (level: string) => ({ level }) };
  const metrics = new Metrics();
  const output =
    options.log ??
    lossyOutput(process.stdout, () => {
      metrics.droppedLogLines.inc();
    });
  const logger = pino({ level: asked.logLevel, formatters }, output);
  const log: Log = (level, fields, message) => {
    logger[level](fields, message);
  };
  const settings = { ...asked, workerHeapMb: forcedHeapMb() || asked.workerHeapMb };
  if (settings.workerThreads > 0 && settings.workerHeapMb !== asked.workerHeapMb)
    logger.warn(
      { workerHeapMb: settings.workerHeapMb },
      '--max-old-space-size takes the place of workerHeapMb',
    );
  const router = await ThreadRouter.start(settings, extension, log, () => {
    metrics.workerRestarts.inc();
  });
  const admission = new Admission(settings);
  const app = await createApp(settings, router, admission, metrics, log, options.session?.bind(options));

  let isMounted = false;
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    if (app.server.listening || isMounted) {
      logger.info('stopping');
      await admission.drain.run(
        settings.shutdownDelayMs,
        settings.uploadTimeoutMs + settings.requestTimeoutMs,
      );
    }
    clearInterval(admission.clock.timer);
    await app.close();
    await router.stop();
  };

  return {
    async listen() {
      await app.listen({ port: settings.port, host: settings.host });
      const { port } = app.server.address() as AddressInfo;
      const url = `http://${settings.host.includes(':') ? `[${settings.host}]` : settings.host}:${port}/graphql`;
      logger.info({ url }, 'listening');
      return url;
    },
    handler(request, response) {
      isMounted = true;
      // The client may have left while the host was busy, and its request would then never be seen to end.
      if (!response.closed) app.routing(request, response);
    },
    close: () => (closing ??= close()),
  };
}

async function settingsAndExtension(options: ServerOptions): Promise<[Settings, Extension]> {
  const settings = checkSettings(options.settings ?? {});
  const name = Object.keys(EXTENSION_OPTIONS).find((part) => Reflect.get(options, part) !== undefined);
  if (!settings.extensionModule) return [name ? { ...settings, workerThreads: 0 } : settings, options];
  if (name)
    throw new SettingsError(`${name} cannot be given beside extensionModule. Move it into that module.`);
  // A worker may start after the working folder has changed.
  const extensionModule = resolve(settings.extensionModule);
  return [{ ...settings, extensionModule }, await loadExtension(extensionModule)];
}
