import { types } from 'node:util';

/** Whether another thread would get a faithful copy of a value. Functions and instances of classes do not cross. */
export function isPlainData(value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value !== 'object') return typeof value !== 'function' && typeof value !== 'symbol';
  if (value === null || seen.has(value)) return true;
  seen.add(value);
  return !types.isProxy(value) && (partsOf(value)?.every((part) => isPlainData(part, seen)) ?? false);
}

/** Undefined where a copy would lose a class or a property. */
function partsOf(value: object): unknown[] | undefined {
  const isCollection = types.isMap(value) || types.isSet(value);
  const isBuiltIn = isCollection || types.isDate(value) || Array.isArray(value);
  // Prototypes are counted and not compared, since a test runner has its own.
  if (prototypeCount(value) > (isBuiltIn ? 2 : 1)) return undefined;
  const parts: unknown[] = isBuiltIn && !Array.isArray(value) ? [] : Object.values(value);
  if (Reflect.ownKeys(value).length > parts.length + Number(Array.isArray(value))) return undefined;
  return isCollection ? [...(value as Iterable<unknown>)] : parts;
}

function prototypeCount(value: object): number {
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype ? 1 + prototypeCount(prototype) : 0;
}
