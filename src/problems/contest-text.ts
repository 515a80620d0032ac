import type { Position } from '../diagnostics/issues';
import { enforce } from '../diagnostics/limits';
import { counted, grouped, quote } from '../diagnostics/phrases';
import type { Reading } from '../diagnostics/reading';
import { type Requirement, valueFault } from '../diagnostics/requirements';
import { isSpace } from '../diagnostics/spaces';

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const NEWLINE = 10;

/** The numbers of a text, each with its line, up to the first word that is not one. */
export class ContestText {
  readonly values: Float64Array;
  /** The first word that is not a number. Text that has one is not contest text. */
  readonly stray?: { readonly word: string; readonly position: Position };
  private readonly lines: Int32Array;

  /** @param text With `\n` or `\r\n` line ends. */
  constructor(text: string) {
    // A table has a letter or a separator within its first words, and needs room for no more.
    const numeric = text.search(/[^\s\d.+e-]|$/i);
    const values = new Float64Array((numeric >>> 1) + 1);
    this.lines = new Int32Array(values.length);
    let count = 0;
    let line = 1;
    for (let start = 0; start < text.length;) {
      let end = start;
      while (end < text.length && !isSpace(text.charCodeAt(end))) end++;
      if (end > start) {
        const word = text.slice(start, end);
        this.lines[count] = line;
        if (!NUMBER.test(word)) {
          this.stray = { word, position: this.position(count) };
          break;
        }
        values[count++] = Number(word);
      }
      if (text.charCodeAt(end) === NEWLINE) line++;
      start = end + 1;
    }
    this.values = values.subarray(0, count);
  }

  line(index: number): number {
    return this.lines[index];
  }

  position(index: number): Position {
    const line = this.lines[index];
    return { line, column: index - this.lines.indexOf(line) + 1 };
  }

  hasOnEveryLine(perLine: number): boolean {
    return (
      this.values.length % perLine === 0 &&
      this.values.every(
        (_, index) => (this.lines[index] !== this.lines[index - 1]) === (index % perLine === 0),
      )
    );
  }

  /** Checks the leading count against the numbers after it. */
  checkCount(reading: Reading, noun: string, numbersEach: number, rowsEach = 1): void {
    const declared = this.values[0];
    const found = this.values.length - 1;
    enforce(reading.limit, Math.ceil((found * rowsEach) / numbersEach));
    if (declared * numbersEach === found && Number.isInteger(declared)) return;

    if (!Number.isSafeInteger(declared) || declared < 0) {
      this.report(reading, 0, 'the first number', {
        code: 'WRONG_COUNT',
        required: `the whole number of ${noun}s`,
      });
    } else {
      const text =
        `a count of ${counted(declared, noun)} must be followed by ${counted(declared * numbersEach, 'number')} ` +
        `(${numbersEach} each), got ${grouped(found)}. Correct the count or the numbers after it.`;
      reading.report(() => ({ code: 'WRONG_COUNT', at: this.position(0), text }));
    }
  }

  /** Records what is wrong with a number; the reading goes on. */
  report(reading: Reading, index: number, subject: string, requirement: Requirement): void {
    reading.report(() => valueFault(this.position(index), subject, requirement, this.values[index]));
  }

  /** Fails on the stray word, if the text is otherwise plainly meant as contest text. */
  failIfMistyped(reading: Reading, text: string): void {
    if (!this.stray || this.values.length < 2 || /[;|]|,\D/.test(text)) return;
    const requirement = {
      code: 'UNREADABLE_VALUE',
      required: 'numbers and white space alone',
      advice: 'Correct it, or add a header row to send a table.',
    } as const;
    reading.fail(valueFault(this.stray.position, 'contest text', requirement, quote(this.stray.word)));
  }
}
