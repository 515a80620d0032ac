import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { variableName } from '../input/limits';
import { checkSettings, type Settings } from '../server/settings';
import { UsageError } from './errors';
import { decode } from './input';

/** Reads the settings from environment variables. An empty one counts as unset. */
export function settingsFromEnvironment(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.keys(checkSettings({})).map((setting): [string, unknown] => [
    setting,
    environment[variableName(setting)]?.trim() || undefined,
  ]);
  return checkSettings(Object.fromEntries(given), variableName);
}

export function readDotEnv(): object {
  try {
    return parseEnv(decode(readFileSync('.env')));
  } catch (error) {
    const { code = 'it is not UTF-8' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return {};
    throw new UsageError(`Cannot read .env: ${code}.`);
  }
}
