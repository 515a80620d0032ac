import { type GraphQLLeafType, isEnumType, TypeNameMetaFieldDef } from 'graphql';
import { sum } from '../../../diagnostics/collections';
import type { Amount, FieldCost } from '../../../graphql/common/cost';
import { LimitExceededError } from '../../../graphql/errors';
import type { Args } from '../../../graphql/fields';
import type { Selection } from '../../../graphql/selection';
import { LimitError, type Limits } from '../../../diagnostics/limits';
import { WORK, workOfValue } from './work';

export const NULL_BYTES = 'null'.length;
/** Scalar and enum fields without a resolver. They stay so, since that is fastest, and are charged with their row. */
export const plainFields = new WeakSet<object>([TypeNameMetaFieldDef]);
/** No number or boolean is longer in JSON. */
const WIDEST = '-0.0000012345678901234567'.length;
/** Unmeasured lists keep their rows in memory. */
const MOST_UNMEASURED = 50_000;

type Leaves = [items: readonly unknown[], type: GraphQLLeafType, property?: string];

/** What one operation has spent: units of work, and the bytes of its data as JSON. */
export class Budget {
  /** The first limit that the operation passed. Once it is set, nothing more is resolved. */
  exceeded?: LimitExceededError;
  private work = 0;
  private bytes = '{'.length;
  /** Measuring is slow, so short values are measured only once their greatest size might pass the limit. */
  private readonly unmeasured: Leaves[] = [];
  private mostUnmeasuredBytes = 0;

  constructor(
    private readonly limits: Limits,
    private readonly variables: Args,
  ) {}

  spend(work: number, bytes = 0): void {
    this.work += work;
    this.bytes += bytes;
    this.check(0, 0);
  }

  /** Charges a field's value or the items of its list, and the fields selected in them. */
  chargeValues(values: readonly unknown[], { leafType, subfields }: Selection): void {
    if (leafType) {
      this.chargeLeaves(values, leafType);
      return;
    }
    const rows = values.every(isRow) ? values : values.filter(isRow);
    const braces = rows.length * (subfields.length > 0 ? '{' : '{}').length;
    const errors = rows === values ? 0 : values.filter((value) => value instanceof Error).length;
    this.spend(
      rows.length * WORK.object + errors * WORK.error,
      braces + (values.length - rows.length) * NULL_BYTES,
    );
    this.chargeFields(rows, subfields);
  }

  /** Charges all the rows for all their fields and those fields' arguments, before any of those resolves. */
  chargeFields(rows: readonly unknown[], fields: readonly Selection[], rootArgs?: Args): void {
    if (rows.length === 0) return;
    this.spend(rows.length * fields.length * WORK.value, rows.length * keyBytes(fields));
    let [workAhead, bytesAhead] = [0, 0];
    for (const selection of fields) {
      if (this.exceeded) return;
      const { field, leafType, parentType } = selection;
      const { work, length } = (field.extensions.cost ?? {}) as FieldCost;
      const hasArguments = selection.nodes[0].arguments?.length;
      const args = hasArguments || work || length ? (rootArgs ?? selection.args(this.variables)) : {};
      if (hasArguments) {
        const size = workOfValue(args, this.limits.maxWork.max + WORK.freeArguments);
        this.spend(rows.length * Math.max(0, size - WORK.freeArguments));
      }
      if (work) this.spend(this.declared(work, rows, selection, args));
      if (length) {
        const items = this.declared(length, rows, selection, args);
        workAhead += items * (leafType ? WORK.value : WORK.object + selection.subfields.length * WORK.value);
        bytesAhead += items * (2 + keyBytes(selection.subfields));
      }
      if (field === TypeNameMetaFieldDef) this.spend(0, rows.length * `"${parentType.name}"`.length);
      else if (leafType && plainFields.has(field)) this.chargeLeaves(rows, leafType, field.name);
    }
    this.check(workAhead, bytesAhead);
  }

  /** The sum over the rows of an amount that a field's `@Cost` declares. */
  private declared(amountOf: Amount, rows: readonly unknown[], selection: Selection, args: Args): number {
    return sum(rows, (row) => {
      try {
        const amount = amountOf(row, args);
        if (amount >= 0) return amount;
        throw new Error(`The @Cost of ${selection.field.name} must be 0 or more, got ${amount}.`);
      } catch (error) {
        if (selection.mayBeOtherType) return 0;
        throw error;
      }
    });
  }

  /** Charges the items, or one property of each. */
  private chargeLeaves(...leaves: Leaves): void {
    const [items, type] = leaves;
    const isShort = isEnumType(type)
      ? type.getValues().every(({ name }) => name.length + '""'.length <= WIDEST)
      : ['Int', 'Float', 'Boolean'].includes(type.name);
    if (isShort) {
      this.unmeasured.push(leaves);
      this.mostUnmeasuredBytes += items.length * WIDEST;
      this.check(0, 0);
    } else this.measure(...leaves);
  }

  private measure(...[items, type, property]: Leaves): void {
    for (let index = 0; index < items.length && !this.exceeded; index++) {
      try {
        const value = property ? (items[index] as Args)[property] : items[index];
        const bytes = Buffer.byteLength(JSON.stringify(value == null ? null : type.serialize(value)));
        this.spend(Math.floor(bytes * WORK.byte), bytes);
      } catch {
        // The executor meets the same error, and reports it in its place.
        this.spend(WORK.error, NULL_BYTES);
      }
    }
  }

  /** Checks what has been spent, together with what is sure to be. */
  private check(workAhead: number, bytesAhead: number): void {
    const { maxWork, maxAnswerBytes } = this.limits;
    const mayPass =
      this.mostUnmeasuredBytes > 0 && this.bytes + this.mostUnmeasuredBytes > maxAnswerBytes.max;
    if (mayPass || this.unmeasured.length > MOST_UNMEASURED) {
      this.mostUnmeasuredBytes = 0;
      for (const leaves of this.unmeasured.splice(0)) this.measure(...leaves);
    }
    const [work, bytes] = [this.work + workAhead, this.bytes + bytesAhead];
    if (this.exceeded || (bytes <= maxAnswerBytes.max && work <= maxWork.max)) return;
    const [limit, requested] = bytes > maxAnswerBytes.max ? [maxAnswerBytes, bytes] : [maxWork, work];
    this.exceeded = new LimitExceededError(new LimitError(limit, Math.ceil(requested), false));
  }
}

function isRow(value: unknown): boolean {
  return value != null && !(value instanceof Error);
}

/** Each key has two quotes, a colon, and a comma or the closing brace. */
function keyBytes(fields: readonly Selection[]): number {
  return sum(fields, ({ key }) => key.length + 4);
}
