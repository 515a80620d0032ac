import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The manual's pages, in the repository or in an installed package. */
export const pagesIn = (root: string) => [
  'README.md',
  'CHANGELOG.md',
  'web/README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The files that those pages link to, and that are not there. */
export function deadLinks(root: string) {
  const targets = pagesIn(root).flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!http)([^)#]+)/g)].map(([, path]) =>
      join(dirname(page), path),
    ),
  );
  expect(targets.length).toBeGreaterThan(20);
  return targets.filter((path) => !existsSync(join(root, path)));
}
