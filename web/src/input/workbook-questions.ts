import { joinedOpening } from '../../../src/diagnostics/finding';
import {
  describeHiddenRows,
  hiddenRowsQuestion,
  OLD_FORMAT_WARNING,
  oldFormatQuestion,
} from '../../../src/files/worksheet';
import type { Choice, Issue } from '../feedback/issues';
import { hiddenRowsIn } from '../state/sheet-text';
import type { SourceName, Table } from '../state/store';
import { revise, tableOf } from '../state/tables';
import { chooseVersion } from './openFile';

// What is asked and decided in reading a workbook, which the server knows nothing of.

export function ofTable({ source }: Table, text: string): string {
  return joinedOpening(source === 'joined') + text;
}

/** Which sheet is meant, or else whether its hidden rows count. */
export function workbookQuestion(table: Table): Issue | undefined {
  const { text, file, source, skipsHiddenRows } = table;
  const ofHidden = file?.isOldFormat
    ? oldFormatQuestion
    : () => hiddenRowsQuestion({ text, hiddenRows: hiddenRowsIn(text) });
  const question = file?.question ?? (skipsHiddenRows === undefined ? ofHidden() : undefined);
  return (
    question && {
      ...question,
      summary: ofTable(table, question.summary),
      path: source === 'joined' ? ['join'] : [],
    }
  );
}

export function answerWorkbook(source: SourceName, { arguments: { sheet, skipHiddenRows } }: Choice): void {
  const { name = '', versions } = tableOf(source).file ?? {};
  if (versions && typeof sheet === 'string') void chooseVersion(source, name, versions, sheet);
  else setHidden(source, skipHiddenRows === true);
}

/** Undefined leaves the question open. */
export function setHidden(source: SourceName, skipsHiddenRows: boolean | undefined): void {
  revise(source, { skipsHiddenRows });
}

/** What was decided, where that leaves no doubt. */
export function workbookNotices(table: Table): string[] {
  const { notice, ignored } = table.file ?? {};
  return [notice, ignored, table.skipsHiddenRows && describeHidden(table)].flatMap((text) =>
    text ? ofTable(table, text) : [],
  );
}

/** That hidden rows count, if any do. */
export function countingWarning(table: Table): string | undefined {
  if (table.skipsHiddenRows !== false) return undefined;
  const warning = table.file?.isOldFormat ? OLD_FORMAT_WARNING : describeHidden(table);
  return warning && ofTable(table, warning);
}

function describeHidden({ text, skipsHiddenRows = false }: Table): string | undefined {
  const hiddenRows = hiddenRowsIn(text);
  return hiddenRows.length > 0 ? describeHiddenRows(hiddenRows, skipsHiddenRows) : undefined;
}
