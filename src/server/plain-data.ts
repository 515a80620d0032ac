import { types } from 'node:util';

/** Whether another thread would get a faithful copy of a value. Functions and instances of classes do not cross. */
export function isPlainData(value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value !== 'object') return typeof value !== 'function' && typeof value !== 'symbol';
  if (value === null || seen.has(value) || types.isDate(value)) return true;
  seen.add(value);
  return !types.isProxy(value) && (partsOf(value)?.every((part) => isPlainData(part, seen)) ?? false);
}

/** Undefined for an instance of a class. Prototypes are not compared with `Object`'s, since a test runner has its own. */
function partsOf(value: object): unknown[] | undefined {
  if (Array.isArray(value) || types.isMap(value) || types.isSet(value))
    return [...(value as Iterable<unknown>)];
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype && Object.getPrototypeOf(prototype)) return undefined;
  return Reflect.ownKeys(value).flatMap((key): unknown[] => [key, Reflect.get(value, key)]);
}
