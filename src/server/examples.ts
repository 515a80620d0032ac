import { readPackageFile } from '../package-files';

/** The operations in `examples/operations`. The first shows all three queries. */
export const EXAMPLE_NAMES = ['tour', 'scouting-table', 'game-log', 'what-if'];

/** The variables are JSON text. */
export function readExample(name: string): { query: string; variables: string } {
  const read = (extension: string): string =>
    readPackageFile('examples', 'operations', `${name}.${extension}`);
  return { query: read('graphql'), variables: read('json') };
}
