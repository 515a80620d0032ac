import type { Path } from './issues';
import { quote } from './phrases';

/** How messages refer to the caller's options: as GraphQL arguments, or as a command's flags. */
export interface Wording {
  argument(path: Path): string;
  /** What the caller writes to give a role to a column. */
  chooseColumn(role: string, column: string): string;
}

export const GRAPHQL_WORDING: Wording = {
  argument: (path) =>
    path.map((step, depth) => (typeof step === 'number' ? `[${step}]` : depth ? `.${step}` : step)).join(''),
  chooseColumn: (role, column) => `columns: { ${role}: ${quote(column)} }`,
};
