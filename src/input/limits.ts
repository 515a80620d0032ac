import { grouped } from './phrases';

/** A bound on what one request may ask for. */
export interface Limit {
  /** The setting that holds it. */
  readonly setting: string;
  readonly max: number;
  /** What is counted, in the plural. */
  readonly unit: string;
  readonly hint: string;
}

export class LimitError extends Error {
  override readonly name = 'LimitError';

  /** @param isExact False where counting stopped as soon as the limit was passed. */
  constructor(
    readonly limit: Limit,
    readonly requested: number,
    isExact = true,
  ) {
    super(
      `The request asks for ${isExact ? '' : 'at least '}${grouped(requested)} ${limit.unit}, and ` +
        `${limit.setting} allows ${grouped(limit.max)}. ${limit.hint}`,
    );
  }
}

export function enforce(limit: Limit, requested: number): void {
  if (requested > limit.max) throw new LimitError(limit, requested);
}
