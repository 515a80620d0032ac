import { Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { writeAddress } from '../files/workbook/address';

const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SHEET = 'worksheets/sheet1.xml';
/** Lower numbers are the built-in formats. */
const FIRST_FORMAT = 164;
/** Small enough to be compressed in one step, while the next piece is written. */
const PIECE_LENGTH = 32 * 1024;
const ENTITIES: Partial<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** Markup, what XML cannot hold, and an underscore that would pass for the start of a code. */
const SPECIAL = /[&<>]|[^\t\n -\ufffd]|_(?=x[\dA-Fa-f])/g;

export interface Sheet<Row> {
  readonly rows: readonly Row[];
  readonly frozenRows: number;
  readonly columns: readonly {
    /** Null for an empty cell. */
    readonly cellOf: (row: Row) => string | number | null;
    readonly width: number;
    readonly format?: string;
  }[];
}

/** An .xlsx workbook of one sheet, named "Result". */
export async function writeXlsx<Row>(sheet: Sheet<Row>): Promise<Uint8Array<ArrayBuffer>> {
  const formats = [...new Set(sheet.columns.flatMap(({ format }) => format ?? []))];
  // The web app's Content-Security-Policy allows no worker from a blob, and some spreadsheets cannot read Zip64.
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, zip64: false });
  for (const [path, xml] of Object.entries(otherParts(formats)))
    await zip.add(path, streamOf([PROLOG + xml].values()));
  await zip.add(`xl/${SHEET}`, streamOf(sheetPieces(sheet, formats)));
  return zip.close();
}

function* sheetPieces<Row>({ rows, frozenRows, columns }: Sheet<Row>, formats: string[]): Generator<string> {
  const letters = columns.map((_, column) => writeAddress({ row: 0, column }).slice(0, -1));
  const styles = columns.map(({ format }) => (format ? ` s="${formats.indexOf(format) + 1}"` : ''));
  const widths = columns.map(
    ({ width }, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  let xml =
    `${PROLOG}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">` +
    `<pane ySplit="${frozenRows}" topLeftCell="A${frozenRows + 1}" activePane="bottomLeft" state="frozen"/>` +
    `</sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>`;
  for (const [index, row] of rows.entries()) {
    const line = String(index + 1);
    xml += `<row r="${line}">`;
    columns.forEach(({ cellOf }, at) => {
      const cell = cellOf(row);
      if (cell === null) return;
      const value = typeof cell === 'number' ? `><v>${cell}</v>` : ` t="inlineStr"><is>${textOf(cell)}</is>`;
      xml += `<c r="${letters[at]}${line}"${styles[at]}${value}</c>`;
    });
    xml += '</row>';
    if (xml.length < PIECE_LENGTH) continue;
    yield xml;
    xml = '';
  }
  yield `${xml}</sheetData></worksheet>`;
}

function textOf(cell: string): string {
  const text = cell.replace(SPECIAL, (mark) => ENTITIES[mark] ?? codeOf(mark));
  return /[\t\n]/.test(cell) ? `<t xml:space="preserve">${text}</t>` : `<t>${text}</t>`;
}

function codeOf(character: string): string {
  return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
}

function streamOf(pieces: Iterator<string, void>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    pull(stream) {
      const { done, value } = pieces.next();
      if (done) stream.close();
      else stream.enqueue(new TextEncoder().encode(value));
    },
  });
}

/** What a workbook must hold beside its sheet. */
function otherParts(formats: readonly string[]): Record<string, string> {
  const typed = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const links = (targets: Record<string, string>): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
      .map(([type, path], at) => `<Relationship Id="rId${at + 1}" Type="${LINKS}/${type}" Target="${path}"/>`)
      .join('')}</Relationships>`;
  const codes = formats.map((code, at) => `<numFmt numFmtId="${FIRST_FORMAT + at}" formatCode="${code}"/>`);
  const style = (format: number): string =>
    `<xf numFmtId="${format}" fontId="0" fillId="0" borderId="0" applyNumberFormat="1"/>`;
  return {
    '[Content_Types].xml':
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `${typed('workbook.xml', 'sheet.main')}${typed(SHEET, 'worksheet')}${typed('styles.xml', 'styles')}</Types>`,
    '_rels/.rels': links({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': links({ worksheet: SHEET, styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets><sheet name="Result" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/styles.xml':
      `<styleSheet ${MAIN}>${codes.length > 0 ? `<numFmts>${codes.join('')}</numFmts>` : ''}` +
      '<fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>' +
      '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
      `<borders><border/></borders><cellStyleXfs>${style(0)}</cellStyleXfs>` +
      `<cellXfs>${style(0)}${formats.map((_, at) => style(FIRST_FORMAT + at)).join('')}</cellXfs>` +
      '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  };
}
