import {
  type DocumentNode,
  getNamedType,
  type GraphQLSchema,
  isAbstractType,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';

/** Whether a document, with its conditions settled, is free of everything on which graphql-jit differs from graphql-js. */
export function isCompilable(schema: GraphQLSchema, document: DocumentNode): boolean {
  const needs: boolean[] = [];
  const types = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(types, {
    Field({ alias }) {
      needs.push(alias?.value !== '__proto__');
      // It cannot wait for `resolveType`, which TypeGraphQL makes asynchronous.
      needs.push(!isAbstractType(getNamedType(types.getType())));
    },
    // The variables that are added for it start with two underscores.
    Variable: ({ name }) => void needs.push(!name.value.startsWith('__')),
    Directive: () => void needs.push(false),
  });
  visit(document, visitor);
  return needs.every(Boolean);
}
