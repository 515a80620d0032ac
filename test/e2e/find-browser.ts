import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in that variable, or else the first of these programs on PATH. */
export function findBrowser(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env[variable] || onPath;
  if (!path) throw new Error(`These tests need ${names[0]}. Put it on PATH, or set ${variable} to its path.`);
  return path;
}
