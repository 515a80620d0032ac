import * as graphql from 'graphql';
import { collectSubfields } from 'graphql/execution/collectFields';
import type { Args } from './fields';

export type Operation = Pick<graphql.GraphQLResolveInfo, 'schema' | 'fragments' | 'variableValues'>;

const META_FIELDS = [graphql.SchemaMetaFieldDef, graphql.TypeMetaFieldDef, graphql.TypeNameMetaFieldDef];
const NO_VARIABLES = {};
// An executor passes the same nodes for every row, and compiled code for every request.
const known = new WeakMap<readonly graphql.FieldNode[], WeakMap<Args, Selection>>();

/** A field as an operation selects it. */
export class Selection {
  /** Its alias, or else its name. */
  readonly key: string;
  readonly field: graphql.GraphQLField<unknown, unknown>;
  /** How many lists deep its values lie. */
  readonly depth: number;
  /** Undefined where its values are objects. */
  readonly leafType?: graphql.GraphQLLeafType;
  #subfields?: readonly Selection[];
  #defaults?: Args;

  constructor(
    readonly parentType: graphql.GraphQLObjectType,
    readonly nodes: readonly graphql.FieldNode[],
    private readonly operation: Operation,
    /** Under an interface or a union, some rows may not be of `parentType`. */
    readonly mayBeOtherType = false,
  ) {
    const [{ alias, name }] = nodes;
    this.key = (alias ?? name).value;
    this.field = META_FIELDS.find((meta) => meta.name === name.value) ?? parentType.getFields()[name.value];
    this.depth = listDepth(this.field.type);
    const type = graphql.getNamedType(this.field.type);
    if (graphql.isLeafType(type)) this.leafType = type;
  }

  get subfields(): readonly Selection[] {
    return (this.#subfields ??= this.leafType ? [] : select(this.field.type, this.nodes, this.operation));
  }

  args(variables: Args): Args {
    const { field, nodes } = this;
    return nodes[0].arguments?.length
      ? graphql.getArgumentValues(field, nodes[0], variables)
      : (this.#defaults ??= graphql.getArgumentValues(field, nodes[0]));
  }
}

/** The field that a resolver has been called for. */
export function selectionAt(info: graphql.GraphQLResolveInfo): Selection {
  const { schema, fragments, parentType, fieldNodes, variableValues: variables } = info;
  let byVariables = known.get(fieldNodes);
  if (!byVariables) known.set(fieldNodes, (byVariables = new WeakMap()));
  let selection = byVariables.get(NO_VARIABLES) ?? byVariables.get(variables);
  if (!selection) {
    // Only `@skip` and `@include` let the variables change what is selected.
    const variableValues = info.operation.loc?.source.body.includes('@') === false ? NO_VARIABLES : variables;
    selection = new Selection(parentType, fieldNodes, { schema, fragments, variableValues });
    byVariables.set(variableValues, selection);
  }
  return selection;
}

/** What the nodes select of a type. For an interface or a union, that is the fields of all its possible types. */
export function select(
  type: graphql.GraphQLType,
  nodes: readonly (graphql.FieldNode | graphql.OperationDefinitionNode)[],
  operation: Operation,
): Selection[] {
  const { schema, fragments, variableValues } = operation;
  const named = graphql.assertCompositeType(graphql.getNamedType(type));
  return (graphql.isObjectType(named) ? [named] : schema.getPossibleTypes(named)).flatMap((each) => {
    const fields = collectSubfields(schema, fragments, variableValues, each, nodes as graphql.FieldNode[]);
    return Array.from(
      fields.values(),
      (fieldNodes) => new Selection(each, fieldNodes, operation, each !== named),
    );
  });
}

function listDepth(type: graphql.GraphQLType): number {
  return graphql.isWrappingType(type) ? listDepth(type.ofType) + Number(graphql.isListType(type)) : 0;
}
