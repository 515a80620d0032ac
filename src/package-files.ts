import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Reads a text file that ships with the package, by its path from the package's root. */
export function readPackageFile(...path: string[]): string {
  return readFileSync(join(__dirname, '..', ...path), 'utf8');
}

export function listPackageFolder(...path: string[]): string[] {
  return readdirSync(join(__dirname, '..', ...path));
}
