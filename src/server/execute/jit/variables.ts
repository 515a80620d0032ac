import {
  type DocumentNode,
  type GraphQLInputType,
  GraphQLScalarType,
  type GraphQLSchema,
  Kind,
  parseType,
  TypeInfo,
  valueFromAST,
  type ValueNode,
  type VariableDefinitionNode,
  type VariableNode,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import type { Args } from '../../../graphql/fields';

/** Takes any value as it is. Variables get this type, so that they are not checked and copied a second time. */
export const CHECKED = new GraphQLScalarType({ name: 'UmpireChecked' });

export interface Rewritten {
  readonly document: DocumentNode;
  /** Its variables, given the request's checked ones. Undefined where they make an argument invalid. */
  readonly variablesFor: (given: Args) => Args | undefined;
}

/**
 * Gives every variable the type `CHECKED`. graphql-jit mishandles a variable inside a list or an object, so each such
 * argument becomes a variable of its own, which graphql-js works out for each request.
 */
export function rewriteVariables(schema: GraphQLSchema, original: DocumentNode): Rewritten {
  const lifted: { variable: VariableNode; value: ValueNode; type: GraphQLInputType }[] = [];
  const types = new TypeInfo(schema);
  const lifter = visitWithTypeInfo(types, {
    Argument(node) {
      if (node.value.kind === Kind.VARIABLE || !hasVariable(node.value)) return undefined;
      const variable = {
        kind: Kind.VARIABLE,
        name: { kind: Kind.NAME, value: `__${lifted.length}` },
      } as const;
      lifted.push({ variable, value: node.value, type: types.getInputType() as GraphQLInputType });
      return { ...node, value: variable };
    },
  });
  const document = visit(visit(original, lifter), {
    OperationDefinition: (node) => ({
      ...node,
      variableDefinitions: [...(node.variableDefinitions ?? []), ...lifted].map(declareChecked),
    }),
  });

  const variablesFor = (given: Args): Args | undefined => {
    const values = lifted.map(
      ({ variable, value, type }) => [variable.name.value, valueFromAST(value, type, given)] as const,
    );
    return values.some(([, value]) => value === undefined)
      ? undefined
      : { ...given, ...Object.fromEntries(values) };
  };
  return { document, variablesFor: lifted.length > 0 ? variablesFor : (given) => given };
}

function declareChecked({ variable }: { readonly variable: VariableNode }): VariableDefinitionNode {
  return { kind: Kind.VARIABLE_DEFINITION, variable, type: parseType(CHECKED.name) };
}

function hasVariable(node: ValueNode): boolean {
  if (node.kind === Kind.LIST) return node.values.some(hasVariable);
  return node.kind === Kind.OBJECT
    ? node.fields.some(({ value }) => hasVariable(value))
    : node.kind === Kind.VARIABLE;
}
