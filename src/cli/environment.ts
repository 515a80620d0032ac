import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decode } from '../files/decode';
import { variableName } from '../diagnostics/limits';
import { checkSettings, type Settings } from '../server/settings';
import { UsageError } from './errors';

type Environment = Readonly<Record<string, string | undefined>>;

/** What is set in a `.env` file, and the numbers of the lines that set nothing and are no comment. */
export interface DotEnv {
  readonly values: Environment;
  readonly strayLines: readonly number[];
}

/** An assignment up to the end of its value's quotes, which may be some lines on. */
const QUOTED_VALUE = /^([ \t]*(?:export\s+)?[\w.-]+[ \t]*[=:][ \t]*)(["'`])(?:\\\2|(?!\2)[^])*\2/gm;

/** Reads the settings from environment variables, the earlier sources first. An empty one counts as unset. */
export function settingsFromEnvironment(...sources: readonly Environment[]): Settings {
  const given = Object.keys(checkSettings({})).map((setting): [string, unknown] => [
    setting,
    sources.map((source) => source[variableName(setting)]?.trim()).find(Boolean),
  ]);
  return checkSettings(Object.fromEntries(given), variableName);
}

export function readDotEnv(): DotEnv {
  try {
    const { text } = decode(readFileSync('.env'));
    if (text === undefined) throw new Error('it is not UTF-8');
    return parseDotEnv(text);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A folder of that name is usually a Python environment.
    if (code === 'ENOENT' || code === 'EISDIR') return { values: {}, strayLines: [] };
    throw new UsageError(`Cannot read .env: ${code ?? message}.`);
  }
}

export function parseDotEnv(source: string): DotEnv {
  const text = source.replace(/\r\n?/g, '\n');
  const lines = text
    .replace(QUOTED_VALUE, (whole, start: string) => start + whole.replace(/[^\n]/g, ''))
    .split('\n');
  const isStray = (line: string): boolean =>
    !/^\s*(?:#|$)/.test(line) && Object.keys(parse(line)).length === 0;
  return {
    values: parse(text),
    strayLines: lines.flatMap((line, index) => (isStray(line) ? [index + 1] : [])),
  };
}
