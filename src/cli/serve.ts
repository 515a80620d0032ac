import { buildServer, type Server } from '../server/server';
import { type Settings, SettingsError } from '../server/settings';
import { readDotEnv, settingsFromEnvironment } from './environment';
import { UsageError } from './errors';
import { tell } from './terminal';

/** How long the last log lines may wait for a reader once the server has stopped. */
const LOG_PATIENCE_MS = 1000;

export async function serve(): Promise<void> {
  const { settings, server } = await build();
  let url: string;
  try {
    url = await server.listen();
  } catch (error) {
    await server.close();
    throw new UsageError(whyNotListening(error as NodeJS.ErrnoException, settings));
  }

  // Launchers pass on a signal that the whole process group got too, so a repeat must not cut the drain short.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void server.close().then(exitSoon));
  const at = (page: string): string => url.replace(/graphql$/, page);
  tell(
    settings.explorers
      ? [`Umpire is ready at ${url} (offline explorer: ${at('graphiql')})`, `The web app is at ${at('app')}`]
      : [`Umpire is ready at ${url}`],
  );
}

/** The process ends by itself, unless log lines are waiting for an output that nobody reads. */
function exitSoon(): void {
  setTimeout(() => {
    if (process.stdout.writableLength + process.stderr.writableLength > 0) process.exit();
  }, LOG_PATIENCE_MS).unref();
}

async function build(): Promise<{ settings: Settings; server: Server }> {
  try {
    const { values, strayLines } = readDotEnv();
    // The lines themselves are not shown, since they may hold secrets.
    tell(
      strayLines.map(
        (line) =>
          `warning: Line ${line} of .env is not understood, and was passed over. Write it as NAME=value.`,
      ),
    );
    const settings = settingsFromEnvironment(process.env, values);
    return { settings, server: await buildServer({ settings }) };
  } catch (error) {
    throw error instanceof SettingsError ? new UsageError(error.message) : error;
  }
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} on ${host} is in use. Stop what holds it, or set PORT to another.`;
  return `Cannot listen on port ${port} of ${host} (${code ?? message}). Check HOST and PORT.`;
}
