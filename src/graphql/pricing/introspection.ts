import {
  defaultFieldResolver,
  type FragmentDefinitionNode,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
} from 'graphql';
import { collectFields } from 'graphql/execution/collectFields';
import type { Budget } from './budget';
import { factsOf } from './field-facts';
import { Pricer } from './pricer';
import { type FieldTallies, jsonBytes, sum, type Tally } from './tally';

/** Each distinct value at a position of the answer, and how often it occurs there. */
type Occurrences = ReadonlyMap<unknown, number>;

/** Charges an operation's `__schema` and `__type` fields, which have no resolver of ours to do it. */
export function priceIntrospection(
  schema: GraphQLSchema,
  queryType: GraphQLObjectType,
  { selectionSet }: OperationDefinitionNode,
  fragments: Record<string, FragmentDefinitionNode>,
  variableValues: Record<string, unknown>,
  budget: Budget,
): void {
  const metaFields = [SchemaMetaFieldDef, TypeMetaFieldDef];
  const selection = [...collectFields(schema, fragments, variableValues, queryType, selectionSet)].filter(
    ([, nodes]) => metaFields.some(({ name }) => name === nodes[0].name.value),
  );
  const root = { count: 1, fields: fieldTallies(schema, metaFields, new Map([[undefined, 1]])) };
  new Pricer({ schema, fragments, variableValues }, budget).price(queryType, new Map(selection), root, []);
}

function fieldTallies(
  schema: GraphQLSchema,
  fields: readonly GraphQLField<unknown, unknown>[],
  sources: Occurrences,
): FieldTallies {
  return Object.fromEntries(
    fields.map((field) => [field.name, (args: object) => tallyField(schema, field, args, sources)]),
  );
}

/** Runs the real resolver, but once for each distinct source. */
function tallyField(
  schema: GraphQLSchema,
  field: GraphQLField<unknown, unknown>,
  args: object,
  sources: Occurrences,
): Tally {
  const resolve = field.resolve ?? defaultFieldResolver;
  const info = { schema, fieldName: field.name } as GraphQLResolveInfo;
  const values = new Map<unknown, number>();
  for (const [source, times] of sources) {
    for (const value of [resolve(source, args, undefined, info) ?? []].flat()) {
      values.set(value, (values.get(value) ?? 0) + times);
    }
  }

  const { objectType, width } = factsOf(field);
  const entries = [...values];
  return {
    count: sum(entries, ([, times]) => times),
    textBytes:
      width === undefined ? sum(entries, ([text, times]) => times * jsonBytes(String(text))) : undefined,
    fields: objectType && fieldTallies(schema, Object.values(objectType.getFields()), values),
  };
}
