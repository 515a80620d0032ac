import type { FieldNode, GraphQLSchema } from 'graphql';
import { Issues } from '../diagnostics/issues';
import type { Path } from '../diagnostics/paths';
import { throwWithCode, toGraphQLError } from './errors';
import { type Args, isPromise, objectTypesOf, wrapResolvers } from './fields';
import { type Selection, selectionAt } from './selection';

/**
 * Makes the schema report bad input with a code, in any server.
 * This is not a TypeGraphQL middleware, because one of those would make every field asynchronous.
 */
export function reportInputErrors(schema: GraphQLSchema): void {
  wrapResolvers(objectTypesOf(schema), (resolve) => (source, args, context, info) => {
    const finish = (value: unknown): unknown => {
      if (!info.path.prev) checkMinimums(selectionAt(info), args, info.variableValues);
      return value;
    };
    try {
      const value = resolve(source, args, context, info);
      return isPromise(value) ? value.then(finish, throwWithCode) : finish(value);
    } catch (error) {
      return throwWithCode(error);
    }
  });
}

/** Checks every argument with a `minimum` under a root field, so that a bad offset is one error and not one a row. */
function checkMinimums(root: Selection, rootArgs: Args, variables: Args): void {
  const issues = new Issues();
  const seen = new Set<FieldNode>();
  let first: { nodes: readonly FieldNode[]; path: Path } | undefined;

  const check = (selections: readonly Selection[], path: Path): void => {
    const unseen = selections.filter(({ nodes }) => !nodes.every((node) => seen.has(node)));
    for (const selection of unseen) {
      const { key, nodes, field } = selection;
      for (const node of nodes) seen.add(node);
      if (!nodes[0].arguments?.length) continue;
      const args = selection === root ? rootArgs : selection.args(variables);
      for (const { name, extensions } of field.args) {
        const [value, { minimum }] = [args[name], extensions];
        if (typeof value !== 'number' || typeof minimum !== 'number' || value >= minimum) continue;
        const message = `${name} of ${field.name} must be ${minimum} or more, got ${value}.`;
        const summary = `The ${name} of a list must be ${minimum} or more, got ${value}.`;
        issues.add(() => ({ code: 'OUT_OF_RANGE', message, summary, path: [name] }));
        first ??= { nodes, path: [...path, key] };
      }
    }
    for (const { key, depth, leafType, subfields } of unseen)
      if (!leafType) check(subfields, depth > 0 ? [...path, key, 0] : [...path, key]);
  };
  check([root], []);
  if (first) throw toGraphQLError(issues.toError(), first);
}
