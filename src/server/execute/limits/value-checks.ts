import {
  getNamedType,
  type GraphQLEnumType,
  GraphQLError,
  type GraphQLInputObjectType,
  type GraphQLInputType,
  type GraphQLScalarType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isRequiredInputField,
} from 'graphql';
import { toError } from 'graphql/jsutils/toError';
import type { Issues } from '../../../diagnostics/issues';
import { enforce, type Limits } from '../../../diagnostics/limits';
import { describeJson, listed, shorten } from '../../../diagnostics/phrases';
import { argumentIssue } from '../../../diagnostics/requirements';
import { plainPath } from '../../../diagnostics/paths';

/** `hidesNames` keeps the schema's names out of the errors. */
export type Terms = Limits & { readonly hidesNames?: boolean };

/** The check of one request's variables, so far. */
export interface Progress {
  readonly issues: Issues;
  /** The way to the value being checked. Steps past the current depth are stale. */
  readonly path: (string | number)[];
  /** Whether graphql-js would make something else of the JSON, as it does of a default, an ID or a lone list item. */
  needsCoercion: boolean;
}

/** Checks a JSON value whose path is the first `depth` steps of `progress.path`. */
type Check = (value: unknown, depth: number, progress: Progress) => void;
type LeafRule = [required: string, accepts: (value: unknown) => boolean, changesValue?: boolean];

const SCALARS: Partial<Record<string, LeafRule>> = {
  Int: ['a whole number that fits 32 bits', isInt],
  Float: ['a number', Number.isFinite],
  String: ['a string', (value) => typeof value === 'string'],
  ID: ['a valid ID', (value) => typeof value === 'string' || Number.isInteger(value), true],
  Boolean: ['true or false', (value) => typeof value === 'boolean'],
};

/** The limit on a list's length, by the type of its items. The services enforce it too, but only after this check. */
const LIST_LIMITS: Partial<Record<string, keyof Limits>> = {
  DraftPlayerInput: 'maxPlayers',
  RpsRoundInput: 'maxRounds',
  OlympiadResultInput: 'maxParticipants',
};

/** Builds a check that accepts exactly what graphql-js does for a type, but copies nothing and words few errors. */
export function checkFor(type: GraphQLInputType, terms: Terms): Check {
  const inner = isNonNullType(type) ? type.ofType : type;
  let check: Check;
  if (isListType(inner)) check = listCheck(inner.ofType, terms);
  else if (isInputObjectType(inner)) check = objectCheck(inner, terms);
  else check = isEnumType(inner) ? ruleCheck(enumRule(inner, terms)) : scalarCheck(inner);
  if (inner !== type) return check;
  return (value, depth, progress) => {
    if (value != null) check(value, depth, progress);
  };
}

function isInt(value: unknown): boolean {
  return typeof value === 'number' && (value | 0) === value;
}

function ruleCheck([required, accepts, changesValue = false]: LeafRule): Check {
  return (value, depth, progress) => {
    if (!accepts(value)) report(progress, depth, required, value);
    else if (changesValue) progress.needsCoercion = true;
  };
}

function enumRule(type: GraphQLEnumType, terms: Terms): LeafRule {
  const names = type.getValues().map(({ name }) => name);
  const changesValue = type.getValues().some(({ name, value }) => value !== name);
  const required = terms.hidesNames ? `a valid ${type.name}` : `one of ${names.join(', ')}`;
  return [required, (value) => names.includes(value as string), changesValue];
}

/** A custom scalar says itself what is wrong. If it gives a code too, its error is sent as it is. */
function scalarCheck(type: GraphQLScalarType): Check {
  const rule = SCALARS[type.name];
  if (rule) return ruleCheck(rule);
  const required = `a valid ${type.name}`;
  return (value, depth, progress) => {
    progress.needsCoercion = true;
    try {
      if (value == null || type.parseValue(value) === undefined) report(progress, depth, required, value);
    } catch (error) {
      if (error instanceof GraphQLError && error.extensions.code) throw error;
      report(progress, depth, required, value, { advice: shorten(toError(error).message, 500) });
    }
  };
}

function listCheck(itemType: GraphQLInputType, terms: Terms): Check {
  const checkItem = checkFor(itemType, terms);
  const limit = LIST_LIMITS[getNamedType(itemType).name];
  const holdsInts = String(itemType) === 'Int!';
  return (value, depth, progress) => {
    if (Array.isArray(value)) {
      if (limit) enforce(terms[limit], value.length);
      for (let index = 0; index < value.length; index++) {
        if (holdsInts && isInt(value[index])) continue;
        progress.path[depth] = index;
        checkItem(value[index], depth + 1, progress);
      }
    } else if (value == null) {
      report(progress, depth, 'a list', value);
    } else {
      progress.needsCoercion = true;
      checkItem(value, depth, progress);
    }
  };
}

function objectCheck(type: GraphQLInputObjectType, terms: Terms): Check {
  const fields = Object.values(type.getFields()).map((field) => ({
    field,
    isRequired: isRequiredInputField(field),
    // Built when it is first needed, since an input type may hold itself.
    check: undefined as Check | undefined,
  }));
  const names = listed(fields, ({ field }) => field.name);
  const required = terms.hidesNames ? 'an object' : `an object with the fields ${names}`;
  const advice = terms.hidesNames ? undefined : `The fields of ${type.name} are ${names}.`;
  const unknown = { code: 'UNKNOWN_FIELD', advice } as const;

  return (value, depth, progress) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      report(progress, depth, required, value);
      return;
    }
    const object = value as Readonly<Record<string, unknown>>;
    let known = 0;
    for (const each of fields) {
      const own = object[each.field.name];
      if (own !== undefined) known++;
      else if (each.field.defaultValue !== undefined) progress.needsCoercion = true;
      if (own === undefined && !each.isRequired) continue;
      progress.path[depth] = each.field.name;
      (each.check ??= checkFor(each.field.type, terms))(own, depth + 1, progress);
    }

    const keys = Object.keys(object);
    if (keys.length === known) return;
    for (const key of keys) {
      progress.path[depth] = key;
      if (!(key in type.getFields())) report(progress, depth + 1, 'left out', object[key], unknown);
    }
  };
}

function report(progress: Progress, depth: number, required: string, value: unknown, more = {}): void {
  const path = progress.path.slice(0, depth);
  progress.issues.add(() => {
    const steps = path.map((step) => (typeof step === 'string' ? shorten(step) : step));
    const code = value == null ? 'MISSING_VALUE' : 'WRONG_TYPE';
    // What a type requires can only be said in the API's terms.
    const summary = `The request has ${value == null ? 'no' : 'an unexpected'} value for ${plainPath(steps)}.`;
    return {
      ...argumentIssue(steps, { code, required, ...more }, describeJson(value)),
      summary,
    };
  });
}
