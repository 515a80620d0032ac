/** Each participant's province as it is written, with every distinct spelling kept once. */
export class Spellings {
  /** In the order of their first use. */
  readonly distinct: string[] = [];
  /** For each participant, an index into `distinct`. */
  readonly indexes: number[] = [];
  private readonly known = new Map<string, number>();

  constructor(spellings: readonly string[] = []) {
    for (const spelling of spellings) this.indexes.push(this.indexOf(spelling) ?? this.learn(spelling));
  }

  at(participant: number): string {
    return this.distinct[this.indexes[participant]];
  }

  indexOf(spelling: string): number | undefined {
    return this.known.get(spelling);
  }

  /** Adds a new spelling to `distinct`, and returns its index. */
  learn(spelling: string): number {
    this.known.set(spelling, this.distinct.length);
    return this.distinct.push(spelling) - 1;
  }
}
