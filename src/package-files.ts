import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where a file or a folder that ships with the package is, by its path from the package's root. */
export function packagePath(...path: string[]): string {
  return join(__dirname, '..', ...path);
}

export function readPackageFile(...path: string[]): string {
  return readFileSync(packagePath(...path), 'utf8');
}
