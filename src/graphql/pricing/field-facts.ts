import {
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  isEnumType,
  isListType,
  isObjectType,
} from 'graphql';

/** What pricing needs to know of a field. */
export interface FieldFacts {
  /** Its arguments when none is given. */
  readonly defaults: object;
  readonly isList: boolean;
  /** The type of the field or its items, where that has fields of its own. */
  readonly objectType?: GraphQLObjectType;
  /** The most that one value takes in JSON, less its fields. Undefined for strings, which have no most. */
  readonly width?: number;
}

/** Every Int is a count, place or line of an input that fits a request body, so it has at most eight digits. */
const SCALAR_WIDTHS: Readonly<Partial<Record<string, number>>> = { Int: 8, Float: 24, Boolean: 5 };

// Type checks in graphql-js are slow unless NODE_ENV is production, so each field is examined once.
const known = new WeakMap<object, FieldFacts>();

export function factsOf(field: GraphQLField<unknown, unknown>): FieldFacts {
  let facts = known.get(field);
  if (!facts) {
    const named = getNamedType(field.type);
    facts = {
      defaults: Object.fromEntries(field.args.map(({ name, defaultValue }) => [name, defaultValue])),
      isList: isListType(getNullableType(field.type)),
      objectType: isObjectType(named) ? named : undefined,
      width: widthOf(named),
    };
    known.set(field, facts);
  }
  return facts;
}

function widthOf(type: GraphQLNamedType): number | undefined {
  if (isObjectType(type)) return '{}'.length;
  if (isEnumType(type)) return Math.max(...type.getValues().map(({ name }) => `"${name}"`.length));
  return SCALAR_WIDTHS[type.name];
}
