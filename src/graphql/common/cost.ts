import { Extensions } from 'type-graphql';

export type Amount<Source = unknown, Args = unknown> = (source: Source, args: Args) => number;

/** What the size of a field's answer does not show. Both functions must be cheap, since they run for every row. */
export interface FieldCost<Source = unknown, Args = unknown> {
  /** The units of work in resolving the field once. A unit takes about a microsecond. */
  readonly work?: Amount<Source, Args>;
  /** How long its list will be. With this, a request for too much is refused before any of the lists is built. */
  readonly length?: Amount<Source, Args>;
}

/** Declares a costly field. Every field is charged for its size without this. */
export function Cost<Source, Args>(cost: FieldCost<Source, Args>): MethodDecorator & PropertyDecorator {
  return Extensions({ cost });
}
