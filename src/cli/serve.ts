import { buildServer, type Server } from '../server/server';
import { checkSettings, type Settings, SettingsError } from '../server/settings';
import { takeOverProcess } from '../server/v8-flags';
import { readDotEnv, settingsFromEnvironment } from './environment';
import { UsageError } from './errors';
import { exitSoon, stop, stopOnSignals } from './signals';
import { tell } from './terminal';

export type Address = Readonly<Partial<Record<'port' | 'host', string>>>;

export async function serve(flags: Address): Promise<void> {
  takeOverProcess();
  const { settings, server } = await build(flags);
  let url: string;
  try {
    url = await server.listen();
  } catch (error) {
    await stop(server);
    throw new UsageError(whyNotListening(error as NodeJS.ErrnoException, settings));
  }

  stopOnSignals(server);
  const at = (page: string): string => url.replace(/graphql$/, page);
  tell(
    settings.explorers
      ? [`Umpire is ready at ${url} (offline explorer: ${at('graphiql')})`, `The web app is at ${at('app')}`]
      : [`Umpire is ready at ${url}`],
  );
}

async function build(flags: Address): Promise<{ settings: Settings; server: Server }> {
  try {
    const { values, strayLines } = readDotEnv();
    // The lines themselves are not shown, since they may hold secrets.
    tell(
      strayLines.map(
        (line) =>
          `warning: Line ${line} of .env is not understood, and was passed over. Write it as NAME=value.`,
      ),
    );
    checkSettings(flags, (setting) => `--${setting}`);
    const settings = settingsFromEnvironment({ PORT: flags.port, HOST: flags.host }, process.env, values);
    return { settings, server: await buildServer({ settings }) };
  } catch (error) {
    exitSoon();
    throw error instanceof SettingsError ? new UsageError(error.message) : error;
  }
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} on ${host} is in use. Stop what holds it, or give another with --port or PORT.`;
  return `Cannot listen on port ${port} of ${host} (${code ?? message}). Check the host and the port.`;
}
