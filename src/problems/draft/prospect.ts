import { isAccepted, type Measurements, type MetricSpec } from '../../core/draft/rubric';
import type { Requirement } from '../../diagnostics/requirements';

export interface Prospect extends Measurements {
  readonly name?: string | null;
  /** Where the player starts in a text. */
  readonly line?: number;
}

export const CM_PER_INCH = 2.54;
export const CM_PER_METRE = 100;

/** A player from five values in metric order. */
export function prospectOf(values: ArrayLike<number>, line: number, name: string | null = null): Prospect {
  return {
    name,
    line,
    heightCm: values[0],
    wingspanCm: values[1],
    points: values[2],
    rebounds: values[3],
    assists: values[4],
  };
}

/** Multiplies and drops the binary noise, so that 2.05 m is 205 cm and not 204.99999999999997. */
export function toCentimetres(value: number, cmPerUnit: number): number {
  return Math.round(value * cmPerUnit * 1e10) / 1e10;
}

/** Why a value is not accepted, with the likely unit where that explains it. */
export function outOfRange(spec: MetricSpec, value: number): Requirement {
  const required = `${spec.accepted.low} to ${spec.accepted.high}`;
  if (!spec.isSize) {
    const advice = value > spec.accepted.high ? 'It must be the average for one game.' : undefined;
    return { code: 'OUT_OF_RANGE', required, advice };
  }
  for (const [unit, cmPerUnit] of [
    ['inches', CM_PER_INCH],
    ['metres', CM_PER_METRE],
  ] as const) {
    const converted = toCentimetres(value, cmPerUnit);
    if (isAccepted(spec, converted)) {
      return { code: 'OUT_OF_RANGE', required, advice: `If that is ${unit}, it is ${converted} cm.` };
    }
  }
  return { code: 'OUT_OF_RANGE', required, advice: 'Lengths are in centimetres.' };
}
