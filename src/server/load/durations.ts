/** Until a size has been measured. Rankings take about half of this, and tables twice. */
const MS_PER_BYTE = 1e-4;
/** A smaller request reaches a worker for its work and not its size, so all of them count as one size. */
const LEAST_BYTES = 32 * 1024;
/** The weight of the newest measurement. */
const LEARNING_RATE = 0.3;

/** Requests of one class are within a factor of two in size. */
export function sizeClassOf(bytes: number): number {
  return Math.ceil(Math.log2(weightOf(bytes)));
}

/** Predicts how long a worker takes over a request, from the last ones of about its size. */
export class Durations {
  private readonly msPerByte = new Map<number, number>();

  estimate(bytes: number): number {
    return weightOf(bytes) * (this.msPerByte.get(sizeClassOf(bytes)) ?? MS_PER_BYTE);
  }

  record(bytes: number, ms: number): void {
    const measured = ms / weightOf(bytes);
    const known = this.msPerByte.get(sizeClassOf(bytes)) ?? measured;
    this.msPerByte.set(sizeClassOf(bytes), known + LEARNING_RATE * (measured - known));
  }
}

function weightOf(bytes: number): number {
  return Math.max(bytes, LEAST_BYTES);
}
