import stringWidth from 'string-width';
import { grouped } from '../diagnostics/phrases';
import { FileError } from '../files/file-error';
import { WORKBOOK_LIMITS } from '../files/workbook/limits';
import { findLayout, MOST_COLUMNS, resultHeader } from '../table/parse/layout';
import { forEachRow } from '../table/parse/split';
import type { Row } from '../table/rows';
import { Table } from '../table/table';
import { sheetColumn } from './sheet-column';

/** Excel's own limits. */
const [MOST_ROWS, LONGEST_CELL] = [1_048_576, 32_767];
const [LEAST_WIDTH, MOST_WIDTH] = [8, 60];

/** A result file as an .xlsx workbook with the same cells. Rejects with a `FileError` where no sheet could hold it. */
export async function writeWorkbook(csv: string): Promise<Uint8Array<ArrayBuffer>> {
  // Loaded only here, so that no other format pays for it.
  const { writeXlsx } = await import('./xlsx.js');
  const table = tableOf(csv);
  const columns = table.columns.map((column) => sheetColumn(table, column));
  const rows = [...table.headerRows, ...table.rows];
  enforce(rows.length, MOST_ROWS, 'rows');
  enforce(columns.length, MOST_COLUMNS, 'columns');
  // Umpire could not open a larger one again.
  enforce(rows.length * columns.length, WORKBOOK_LIMITS.cells, 'cells');
  enforce(csv.length, WORKBOOK_LIMITS.characters, 'characters');
  for (const [at, { longest }] of columns.entries())
    enforce(longest.length, LONGEST_CELL, `characters in a cell of ${table.columns[at].label}`);

  return writeXlsx({
    rows,
    frozenRows: table.headerRows.length,
    columns: columns.map((column) => ({ ...column, width: widthOf(column.longest) })),
  });
}

/** In digits of the standard font, whose letters are a little wider, with a margin. */
function widthOf(cell: string): number {
  const width = Math.ceil(1.1 * stringWidth(cell.slice(0, MOST_WIDTH))) + 2;
  return Math.min(Math.max(width, LEAST_WIDTH), MOST_WIDTH);
}

function tableOf(csv: string): Table {
  const layout = findLayout(csv, undefined, () => 0);
  const rows: Row[] = [];
  forEachRow(csv, layout.delimiter, (row) => rows.push(row) > 0);
  const header = rows.splice(0, resultHeader(layout)?.length ?? 1);
  return new Table(header, header[0].width, rows, csv, layout.delimiter);
}

function enforce(count: number, most: number, unit: string): void {
  if (count > most)
    throw new FileError(
      `has ${grouped(count)} ${unit}, and a workbook can hold only ${grouped(most)}. Save it as CSV.`,
    );
}
