import {
  getNamedType,
  type GraphQLEnumType,
  type GraphQLInputObjectType,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isRequiredInputField,
} from 'graphql';
import { workOfText } from '../../graphql/pricing/work';
import { Issues } from '../../input/issues';
import { enforce, type Limit } from '../../input/limits';
import { listed, quote, shorten } from '../../input/phrases';
import { argumentIssue, type Requirement } from '../../input/requirements';
import { GRAPHQL_WORDING } from '../../input/wording';

/** What checking one request's variables has found. */
export class Findings {
  readonly issues = new Issues();
  /** The way to the value being checked. Steps past the current depth are stale. */
  readonly path: (string | number)[] = [];
  /** Units of work in the values seen so far. */
  work = 0;
  /** Whether a lone value stood for a list of one. */
  needsCoercion = false;

  report(depth: number, requirement: Requirement, value: unknown): void {
    const path = this.path.slice(0, depth);
    this.issues.add(() =>
      argumentIssue(
        GRAPHQL_WORDING,
        path.map((step) => (typeof step === 'string' ? shorten(step) : step)),
        requirement,
        describe(value),
      ),
    );
  }
}

/** Checks a JSON value whose path is the first `depth` steps of `findings.path`. */
export type Check = (value: unknown, depth: number, findings: Findings) => void;

const SCALARS: Readonly<Record<string, { required: string; accepts: (value: unknown) => boolean }>> = {
  Int: {
    required: 'a whole number that fits 32 bits',
    accepts: (value) => typeof value === 'number' && (value | 0) === value,
  },
  Float: { required: 'a number', accepts: Number.isFinite },
  String: { required: 'a string', accepts: (value) => typeof value === 'string' },
  Boolean: { required: 'true or false', accepts: (value) => typeof value === 'boolean' },
};

/**
 * Builds a check that accepts exactly what graphql-js does for a type, but copies nothing and words few errors.
 * @param listLimits The longest list allowed, by the name of its items' type.
 */
export function checkFor(type: GraphQLInputType, listLimits: ReadonlyMap<string, Limit>): Check {
  const inner = isNonNullType(type) ? type.ofType : type;
  let check: Check;
  if (isListType(inner)) check = listCheck(inner.ofType, listLimits);
  else if (isInputObjectType(inner)) check = objectCheck(inner, listLimits);
  else check = leafCheck(isEnumType(inner) ? enumRule(inner) : SCALARS[inner.name]);
  if (inner !== type) return check;
  return (value, depth, findings) => {
    if (value != null) check(value, depth, findings);
  };
}

function wrong(required: string, value: unknown): Requirement {
  return { code: value == null ? 'MISSING_VALUE' : 'WRONG_TYPE', required };
}

function enumRule(type: GraphQLEnumType): (typeof SCALARS)[string] {
  const names = type.getValues().map(({ name }) => name);
  return { required: `one of ${names.join(', ')}`, accepts: (value) => names.includes(value as string) };
}

function leafCheck({ required, accepts }: (typeof SCALARS)[string]): Check {
  return (value, depth, findings) => {
    if (!accepts(value)) findings.report(depth, wrong(required, value), value);
    else if (typeof value === 'string') findings.work += workOfText(value);
  };
}

function listCheck(itemType: GraphQLInputType, listLimits: ReadonlyMap<string, Limit>): Check {
  const checkItem = checkFor(itemType, listLimits);
  const limit = listLimits.get(getNamedType(itemType).name);
  return (value, depth, findings) => {
    if (Array.isArray(value)) {
      if (limit) enforce(limit, value.length);
      findings.work += value.length;
      for (let index = 0; index < value.length; index++) {
        findings.path[depth] = index;
        checkItem(value[index], depth + 1, findings);
      }
    } else if (value == null) {
      findings.report(depth, wrong('a list', value), value);
    } else {
      findings.needsCoercion = true;
      checkItem(value, depth, findings);
    }
  };
}

function objectCheck(type: GraphQLInputObjectType, listLimits: ReadonlyMap<string, Limit>): Check {
  const fields = Object.values(type.getFields()).map((field) => ({
    name: field.name,
    isRequired: isRequiredInputField(field),
    check: checkFor(field.type, listLimits),
  }));
  const names = listed(fields, ({ name }) => name);
  const unknown: Requirement = {
    code: 'UNKNOWN_FIELD',
    required: 'left out',
    advice: `The fields of ${type.name} are ${names}.`,
  };

  return (value, depth, findings) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      findings.report(depth, wrong(`an object with the fields ${names}`, value), value);
      return;
    }
    const object = value as Readonly<Record<string, unknown>>;
    let known = 0;
    for (const { name, isRequired, check } of fields) {
      const own = object[name];
      if (own !== undefined) known++;
      else if (!isRequired) continue;
      findings.path[depth] = name;
      check(own, depth + 1, findings);
    }
    findings.work += known;

    const keys = Object.keys(object);
    if (keys.length === known) return;
    for (const key of keys) {
      findings.path[depth] = key;
      if (!fields.some(({ name }) => name === key)) findings.report(depth + 1, unknown, object[key]);
    }
  };
}

function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (value === undefined) return 'nothing';
  return Array.isArray(value) ? 'a list' : 'an object';
}
