/** A value that lasts for one request, hidden in its context. Apollo copies the context for each request, so none is shared. */
export class ContextSlot<Value> {
  private readonly key: symbol;

  constructor(name: string) {
    this.key = Symbol(name);
  }

  /** Another server's context may be anything. */
  of(context: unknown): Value | undefined {
    return (context as Partial<Record<symbol, Value>> | null | undefined)?.[this.key];
  }

  set(context: object, value: Value): Value {
    Object.defineProperty(context, this.key, { value, writable: true });
    return value;
  }
}
