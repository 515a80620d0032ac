import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { readProjectFile, ROOT } from './support/files';

// ESLint holds the order of the layers. Its rules against circles pass over imports of types, and this does not.

const FILES = readdirSync(`${ROOT}/src`, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => name.replaceAll('\\', '/').slice(0, -'.ts'.length));

const IMPORTS = new Map(
  FILES.map((file) => [
    file,
    ts
      .preProcessFile(readProjectFile('src', `${file}.ts`))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName.replace(/\.js$/, '')))
      .filter((imported) => FILES.includes(imported)),
  ]),
);

function isInCircle(file: string) {
  const reached = new Set(IMPORTS.get(file));
  for (const each of reached) for (const imported of IMPORTS.get(each)) reached.add(imported);
  return reached.has(file);
}

test('only an answer and its own parts import each other', () => {
  expect(FILES.filter(isInCircle).sort()).toEqual([
    'services/draft/assessment',
    'services/draft/board',
    'services/olympiad/olympiad',
    'services/olympiad/outcome',
    'services/olympiad/participants',
    'services/olympiad/province',
  ]);
});
