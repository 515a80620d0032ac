import { readPackageFile } from '../../package-files';

export interface Example {
  readonly query: string;
  /** As JSON text. */
  readonly variables: string;
}

/** The operations in `examples/operations`. The first shows all three queries. */
export const EXAMPLE_NAMES = ['tour', 'scouting-table', 'game-log', 'what-if'];

export function readExample(name: string): Example {
  const read = (extension: string): string =>
    readPackageFile('examples', 'operations', `${name}.${extension}`);
  return { query: read('graphql'), variables: read('json') };
}
