import { Extensions } from 'type-graphql';

/** The fields of a type for which the source has no property of that name and type. */
type Unbacked<Type, Source> = {
  [Name in keyof Type]-?: Name extends keyof Source ? (Source[Name] extends Type[Name] ? never : Name) : Name;
}[keyof Type];

/** No class has this property, so the compiler's error names the fields. */
type Refused<Names> = [Names] extends [never] ? unknown : { hasNothingBehind: Names & string };

/**
 * Names the object that answers for an object type. A `@Field` that it has no property for does not compile.
 * Given a class, it also makes `@Root()` pass that class's objects as they are: a copy would lose their getters.
 */
export function BackedBy<Source>(
  source?: abstract new (...args: never) => Source,
): <Type>(type: (new () => Type) & NoInfer<Refused<Unbacked<Type, Source>>>) => void {
  return (type) => {
    // Its values are now known to be ready and of the right type, so they can be read with no resolver.
    Extensions({ isBacked: true })(type);
    if (source)
      Object.defineProperty(type, Symbol.hasInstance, { value: (it: unknown) => it instanceof source });
  };
}
