import {
  type DocumentNode,
  getNamedType,
  type GraphQLSchema,
  isAbstractType,
  Kind,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';

/** Whether a document is free of everything on which graphql-jit is known to differ from graphql-js. */
export function isCompilable(schema: GraphQLSchema, document: DocumentNode): boolean {
  const needs: boolean[] = [];
  const types = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(types, {
    Field({ alias, name }) {
      needs.push(isSafeName(name.value), isSafeName((alias ?? name).value));
      // It cannot wait for `resolveType`, which TypeGraphQL makes asynchronous.
      needs.push(!isAbstractType(getNamedType(types.getType())));
    },
    FragmentSpread: ({ name }) => void needs.push(!(name.value in Object.prototype)),
    Variable({ name }, _key, parent) {
      const within = parent && 'kind' in parent ? parent.kind : undefined;
      // It mishandles a variable inside a list or an object.
      needs.push(isSafeName(name.value), within === Kind.ARGUMENT || within === Kind.VARIABLE_DEFINITION);
    },
    // It drops fields when one fragment is spread under two conditions.
    Directive: () => void needs.push(false),
  });
  visit(document, visitor);
  return needs.every(Boolean);
}

/** graphql-jit uses names as keys of plain objects, and joins them with underscores into identifiers. */
function isSafeName(name: string): boolean {
  return name === '__typename' || (!name.includes('_') && !(name in Object.prototype));
}
