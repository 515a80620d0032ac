/** The fields of a type for which the source has no property of that name and type. */
type Unbacked<Type, Source> = {
  [Name in keyof Type]-?: Name extends keyof Source ? (Source[Name] extends Type[Name] ? never : Name) : Name;
}[keyof Type];

/**
 * Names the object that answers for an object type. A `@Field` that it has no property for does not compile.
 * Given a class, it also makes `@Root()` pass that class's objects as they are: a copy would lose their getters.
 */
export function BackedBy<Source>(
  source?: abstract new (...args: never) => Source,
): <Type>(
  type: (new () => Type) &
    NoInfer<
      [Unbacked<Type, Source>] extends [never] ? unknown : { hasNothingBehind: Unbacked<Type, Source> }
    >,
) => void {
  return (type) => {
    if (source)
      Object.defineProperty(type, Symbol.hasInstance, { value: (value: unknown) => value instanceof source });
  };
}
