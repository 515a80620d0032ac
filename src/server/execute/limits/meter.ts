import {
  defaultFieldResolver,
  getNullableType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isLeafType,
} from 'graphql';
import { isIterableObject } from 'graphql/jsutils/isIterableObject';
import { toError } from 'graphql/jsutils/toError';
import { LimitExceededError } from '../../../graphql/errors';
import { type Args, isPromise, objectTypesOf, wrapResolvers } from '../../../graphql/fields';
import { type Selection, selectionAt } from '../../../graphql/selection';
import type { Limits } from '../../../diagnostics/limits';
import { Budget, NULL_BYTES, plainFields } from './budget';
import { WORK } from './work';

/** The key of a request's meter in its context, which Apollo copies for each request. */
export const METER = Symbol('meter');

/** The items of iterators, which can be read only once, in case the operation runs again. */
const drained = new WeakMap<object, unknown[]>();

/**
 * Puts any schema under the work and answer limits.
 * Umpire's server starts each operation's meter itself. In any other, the first field starts one.
 */
export function meterSchema(schema: GraphQLSchema, limits: Limits): void {
  const types = objectTypesOf(schema);
  for (const type of types) {
    for (const field of Object.values(type.getFields())) {
      if (field.resolve) continue;
      if (type.extensions.isBacked && isLeafType(getNullableType(field.type))) plainFields.add(field);
      else field.resolve = defaultFieldResolver;
    }
  }

  // The coerced variables are the one object that all fields of an operation share, and no other operation does.
  const started = new WeakMap<object, Meter>();
  wrapResolvers(types, (resolve) => (source, args, context, info) => {
    let meter =
      (context as { [METER]?: Meter } | null | undefined)?.[METER] ?? started.get(info.variableValues);
    if (!meter) started.set(info.variableValues, (meter = new Meter(limits, info.variableValues)));
    const value = meter.run(() => resolve(source, args, context, info), source, args, info);
    // Executors take a returned error for a thrown one, but plugins and tracers do not.
    if (value instanceof Error) throw value;
    return value;
  });
}

/** Charges one operation for each value as it resolves, and stops it at the first limit that it passes. */
export class Meter extends Budget {
  private isAsync = false;

  run(resolve: () => unknown, source: unknown, args: Args, info: GraphQLResolveInfo): unknown {
    const selection = selectionAt(info);
    try {
      if (!info.path.prev) {
        this.spend(WORK.root);
        this.chargeFields([source], [selection], args);
      }
      return this.charge(this.exceeded ?? resolve(), selection);
    } catch (error) {
      return this.charge(toError(error), selection);
    }
  }

  /** Charges what a field resolved to, and returns what the executor should go on with. */
  charge(value: unknown, selection: Selection, depth: number = selection.depth): unknown {
    if (isPromise(value)) {
      this.isAsync = true;
      this.spend(WORK.promise);
      return value.then(undefined, toError).then((settled) => this.charge(settled, selection, depth));
    }
    if (value instanceof LimitExceededError) this.exceeded ??= value;
    if (this.exceeded) return this.fail(this.exceeded);
    if (value instanceof Error) {
      this.spend(selection.parentType.name === 'Query' ? 0 : WORK.error, NULL_BYTES);
      return this.fail(value);
    }
    if (depth > 0) this.spend(WORK.list);
    if (depth === 0 || !isIterableObject(value)) {
      this.chargeValues([value], selection);
      return this.unlessExceeded(value);
    }

    const items: unknown[] = Array.isArray(value) ? value : (drained.get(value) ?? [...value]);
    if ('next' in value) drained.set(value, items);
    const settled = items.some(isPromise) && items.map((item) => Promise.resolve(item).catch(toError));
    if (settled) return this.charge(Promise.all(settled), selection, depth);
    this.spend(selection.leafType ? items.length * WORK.value : 0, Math.max('[]'.length, items.length + 1));
    if (depth > 1 || items.length === 0) return items.map((item) => this.charge(item, selection, depth - 1));
    this.chargeValues(items, selection);
    const isPaidInFull = selection.subfields.every(({ field }) => plainFields.has(field));
    return this.unlessExceeded(isPaidInFull ? items : readThrough(items, () => this.untilExceeded(items)));
  }

  private unlessExceeded(value: unknown): unknown {
    return this.exceeded ? this.fail(this.exceeded) : value;
  }

  /** An executor goes on through a list when a nullable field of a row fails, so the list itself has to end. */
  private *untilExceeded(items: readonly unknown[]): Generator {
    for (const item of items) {
      const isLast = this.exceeded !== undefined;
      yield this.unlessExceeded(item);
      if (isLast) return;
    }
  }

  /**
   * What fails a field or an item. Once anything is pending that is a rejection: graphql-js abandons the pending
   * items of a list when a later one throws, and their own rejections would then end the process.
   */
  private fail(error: Error): unknown {
    return this.isAsync ? Promise.reject(error) : error;
  }
}

/** Still an array, as plugins expect of a list, but one that an executor reads through this iterator. */
function readThrough(items: unknown[], iterate: () => Generator): unknown[] {
  return new Proxy(items, {
    get: (_, key): unknown => (key === Symbol.iterator ? iterate : Reflect.get(items, key)),
  });
}
