import { type GraphQLLeafType, TypeNameMetaFieldDef } from 'graphql';
import type { FieldCost } from '../../graphql/common/cost';
import { LimitExceededError } from '../../graphql/errors';
import { type Args, isPromise } from '../../graphql/fields';
import type { Selection } from '../../graphql/selection';
import { LimitError, type Limits } from '../../input/limits';
import { sum, WORK } from './work';

export const NULL_BYTES = 'null'.length;
/** Scalar and enum fields without a resolver. They stay so, since that is fastest, and are measured with their row. */
export const plainFields = new WeakSet<object>([TypeNameMetaFieldDef]);

/** What one operation has spent: units of work, and the bytes of its data as JSON. */
export class Budget {
  /** The first limit that the operation passed. Once it is set, nothing more is resolved. */
  exceeded?: LimitExceededError;
  private work = 0;
  private bytes = '{'.length;

  constructor(private readonly limits: Limits) {}

  spend(work: number, bytes = 0): void {
    this.check((this.work += work), (this.bytes += bytes));
  }

  /** Charges a field's value or the items of its list, and the fields selected in them. */
  chargeValues(values: readonly unknown[], { leafType, subfields }: Selection): void {
    if (leafType) {
      this.chargeLeaves(values, leafType);
      return;
    }
    const rows = values.filter((value) => value != null && !(value instanceof Error));
    const braces = rows.length * (subfields.length > 0 ? '{' : '{}').length;
    this.spend(rows.length * WORK.object, braces + (values.length - rows.length) * NULL_BYTES);
    this.chargeFields(rows, subfields);
  }

  /** Charges all the rows for all their fields before any of those resolves. */
  chargeFields(rows: readonly unknown[], fields: readonly Selection[]): void {
    this.spend(rows.length * fields.length * WORK.value, rows.length * keyBytes(fields));
    let [workAhead, bytesAhead] = [0, 0];
    for (const selection of fields) {
      if (this.exceeded) return;
      const { field, leafType, parentType } = selection;
      const { work, length } = (field.extensions.cost ?? {}) as FieldCost;
      if (work) this.spend(sum(rows, (row) => work(row, selection.args)));
      if (length) {
        const items = sum(rows, (row) => length(row, selection.args));
        workAhead += items * (leafType ? WORK.value : WORK.object + selection.subfields.length * WORK.value);
        bytesAhead += items * (2 + keyBytes(selection.subfields));
      }
      if (field === TypeNameMetaFieldDef) this.spend(0, rows.length * `"${parentType.name}"`.length);
      else if (leafType && plainFields.has(field)) this.chargeLeaves(rows, leafType, field.name);
    }
    this.check(this.work + workAhead, this.bytes + bytesAhead);
  }

  /** Charges the items, or one property of each. */
  private chargeLeaves(items: readonly unknown[], type: GraphQLLeafType, property?: string): void {
    for (let index = 0; index < items.length && !this.exceeded; index++) {
      try {
        const value = property ? (items[index] as Args)[property] : items[index];
        if (isPromise(value)) void this.chargePromisedLeaf(value, type);
        else this.spend(0, value == null ? NULL_BYTES : jsonBytes(type.serialize(value)));
      } catch {
        // The executor meets the same error, and reports it in its place.
        this.spend(WORK.error, NULL_BYTES);
      }
    }
  }

  private async chargePromisedLeaf(promise: PromiseLike<unknown>, type: GraphQLLeafType): Promise<void> {
    this.chargeLeaves([await promise.then(undefined, () => null)], type);
  }

  private check(work: number, bytes: number): void {
    const { maxWork, maxAnswerBytes } = this.limits;
    if (this.exceeded || (bytes <= maxAnswerBytes.max && work <= maxWork.max)) return;
    const [limit, requested] = bytes > maxAnswerBytes.max ? [maxAnswerBytes, bytes] : [maxWork, work];
    this.exceeded = new LimitExceededError(new LimitError(limit, Math.ceil(requested), false));
  }
}

/** Each key has two quotes, a colon, and a comma or the closing brace. */
function keyBytes(fields: readonly Selection[]): number {
  return sum(fields, ({ key }) => key.length + 4);
}

function jsonBytes(value: unknown): number {
  if (typeof value !== 'number' || value >>> 0 !== value) return Buffer.byteLength(JSON.stringify(value));
  // Most values are small whole numbers, and counting their digits is far quicker than writing them.
  let digits = 1;
  for (let bound = 10; value >= bound; bound *= 10) digits++;
  return digits;
}
