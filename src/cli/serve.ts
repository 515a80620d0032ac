import { buildServer, type Server } from '../server/server';
import { type Settings, SettingsError } from '../server/settings';
import { readDotEnv, settingsFromEnvironment } from './environment';
import { UsageError } from './errors';
import { tell } from './terminal';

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
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void server.close());
  const at = (page: string): string => url.replace(/graphql$/, page);
  tell(
    settings.explorers
      ? [`Umpire is ready at ${url} (offline explorer: ${at('graphiql')})`, `The web app is at ${at('app')}`]
      : [`Umpire is ready at ${url}`],
  );
}

async function build(): Promise<{ settings: Settings; server: Server }> {
  try {
    const settings = settingsFromEnvironment({ ...readDotEnv(), ...process.env });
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
