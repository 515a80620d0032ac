#!/usr/bin/env node
import { Command } from 'commander';
import { readPackageFile } from '../package-files';
import { reportError, reportOutputError } from './errors';
import type { Address } from './serve';
import { solveCommand } from './solve';

const { version } = JSON.parse(readPackageFile('package.json')) as { version: string };

async function serve(flags: Address): Promise<void> {
  // The server outlives a broken log.
  process.stdout.off('error', reportOutputError);
  // graphql-js reads this as it loads, and otherwise makes every type check several times slower.
  process.env.NODE_ENV ??= 'production';
  // Loaded only here, so that solving a file does not pay for it.
  await (await import('./serve.js')).serve(flags);
}

const program = new Command('umpire')
  .description(
    'With no command, serves the GraphQL API at http://127.0.0.1:4000/graphql, and the web app at /app.\n' +
      '--port and --host change that address. Other settings come from the environment or from ./.env.',
  )
  .version(version)
  .helpCommand(true)
  .addCommand(
    new Command('serve')
      .description('serve the API and the web app, as with no command')
      .option('--port <number>', 'the port to listen on, in place of PORT')
      .option('--host <address>', 'the address to listen on, in place of HOST')
      .action(serve),
    { isDefault: true },
  )
  .addCommand(solveCommand());

process.stdout.on('error', reportOutputError);
// There is nowhere left to say that this one failed.
process.stderr.on('error', () => undefined);

program.parseAsync().catch(reportError);
