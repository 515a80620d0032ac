import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');

export const readProjectFile = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');
export const fixturePath = (name: string) => join(ROOT, 'test', 'fixtures', name);
export const fixture = (name: string) => readFileSync(fixturePath(name), 'utf8');
export const csvCase = (name: string) => fixture(`cases/${name}.csv`);

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder that is removed when the test file ends. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'umpire-')));
  return folders.at(-1);
}
