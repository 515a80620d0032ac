import { FieldResolver } from 'type-graphql';
import type { Answer } from '../../services/answer';
import { Cost } from './cost';

/** Declares an answer's `csv`. @param verdict What its added columns hold. */
export function CsvField(verdict: string): MethodDecorator {
  const description =
    `The result for a spreadsheet: the input's own header and rows, with ${verdict} added on the right. ` +
    'Skipped rows stay and are marked, and filtered ones go. No cell runs as a formula. ' +
    'Save it with a byte-order mark, so that Excel reads it as UTF-8.';
  return (...method) => {
    FieldResolver(() => String, { description })(...method);
    Cost({ work: (answer: Answer) => answer.csvCellCount })(...method);
  };
}
