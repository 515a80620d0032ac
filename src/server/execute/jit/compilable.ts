import {
  assertObjectType,
  type DocumentNode,
  getNamedType,
  getOperationAST,
  type GraphQLSchema,
  isAbstractType,
  type OperationDefinitionNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { select, type Selection } from '../../../graphql/selection';
import { fragmentsOf } from '../limits/query-analysis';

/** Whether a document is free of everything on which graphql-jit is known to differ from graphql-js. */
export function isCompilable(schema: GraphQLSchema, document: DocumentNode): boolean {
  const needs: boolean[] = [];
  const types = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(types, {
    Field({ alias, name }) {
      needs.push(isSafeName((alias ?? name).value));
      // It cannot wait for `resolveType`, which TypeGraphQL makes asynchronous.
      needs.push(!isAbstractType(getNamedType(types.getType())));
    },
    FragmentSpread: ({ name }) => void needs.push(isSafeName(name.value)),
    // The variables that are added for it start with two underscores.
    Variable: ({ name }) => void needs.push(isSafeName(name.value), !name.value.startsWith('__')),
    // It drops fields when one fragment is spread under two conditions, so those must be settled first.
    Directive: () => void needs.push(false),
  });
  visit(document, visitor);
  return needs.every(Boolean) && hasDistinctPaths(schema, document);
}

/** graphql-jit uses names as keys of plain objects, and calls a list's index `idx0`. */
function isSafeName(name: string): boolean {
  return !(name in Object.prototype) && !/idx\d/.test(name);
}

/** It also names a field by its path, backwards and joined with underscores, so `a { b }` would clash with `b_a`. */
function hasDistinctPaths(schema: GraphQLSchema, document: DocumentNode): boolean {
  const pathsOf = (fields: readonly Selection[], parent: string): string[] =>
    fields.flatMap(({ key, subfields }) => [key + parent, ...pathsOf(subfields, `_${key}${parent}`)]);
  const operation = getOperationAST(document) as OperationDefinitionNode;
  const context = { schema, fragments: fragmentsOf(document), variableValues: {} };
  const paths = pathsOf(select(assertObjectType(schema.getQueryType()), [operation], context), '');
  return new Set(paths).size === paths.length;
}
