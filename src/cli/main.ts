#!/usr/bin/env node
import { Command } from 'commander';
import { readPackageFile } from '../package-files';
import { reportError } from './errors';
import { solveCommand } from './solve';

const { version } = JSON.parse(readPackageFile('package.json')) as { version: string };

const program = new Command('umpire')
  .description(
    'With no command, serves the GraphQL API at http://127.0.0.1:4000/graphql.\n' +
      'Settings such as PORT, HOST and LOG_LEVEL come from the environment or from ./.env.',
  )
  .version(version)
  .addCommand(solveCommand())
  .action(async () => {
    // graphql-js reads this as it loads, and otherwise makes every type check several times slower.
    process.env.NODE_ENV ??= 'production';
    // Loaded only here, so that solving a file does not pay for it.
    const { serve } = await import('./serve.js');
    await serve();
  });

// A reader such as `head` may stop listening; that is its right, and no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

program.parseAsync().catch(reportError);
