import type { OnProgress, SheetText, Worksheet } from '../worksheet';
import { Archive, isOn, orRefuse, type Part } from './archive';
import { readCells, type Shared } from './cells';
import { enforce } from './limits';
import { readNumberFormats } from './number-formats';
import { readSharedStrings } from './strings';

const NOT_XLSX = 'is a workbook that cannot be read. Save it as .xlsx without a password, or as CSV.';
const DAMAGED = 'is damaged. Open the workbook in a spreadsheet, and save it again.';

/** The sheets of an .xlsx workbook, in their order. Each is read by itself, and only when it is asked for. */
export async function openWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  enforce('bytes', bytes.length);
  return orRefuse(listSheets(bytes), NOT_XLSX);
}

async function listSheets(bytes: Uint8Array): Promise<Worksheet[]> {
  const archive = await Archive.open(bytes);
  const path = (await archive.linksOf('/')).find(({ type }) => type === 'officeDocument')?.path ?? '';
  const links = await archive.linksOf(path);
  const linked = (wanted: string): Part | undefined => {
    const link = links.find(({ type }) => type === wanted);
    return link && archive.has(link.path) ? archive.part(link.path) : undefined;
  };

  let [startsIn1904, needsCalculation] = [false, false];
  let shared: Promise<Shared> | undefined;
  const readShared = async (): Promise<Shared> => ({
    strings: await readSharedStrings(linked('sharedStrings')),
    formats: await readNumberFormats(linked('styles'), startsIn1904),
    needsCalculation,
  });
  const read = async (id: string | undefined, onProgress?: OnProgress): Promise<SheetText> => {
    const link = links.find((each) => each.id === id);
    if (link && link.type !== 'worksheet') return { text: '', hiddenRows: [] };
    return readCells(archive.part(link?.path ?? ''), () => (shared ??= readShared()), onProgress);
  };

  const sheets: Worksheet[] = [];
  await archive.part(path).visit({
    open(element, attributes) {
      if (element === 'workbookPr') startsIn1904 ||= isOn(attributes.date1904);
      if (element === 'calcPr') needsCalculation = isOn(attributes.fullCalcOnLoad);
      if (element !== 'sheet') return;
      const { name = '', state = 'visible' } = attributes;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      sheets.push({
        name,
        isHidden: state !== 'visible',
        read: (onProgress) => orRefuse(read(id, onProgress), DAMAGED),
      });
    },
  });
  // Other documents are such archives too.
  if (sheets.length === 0) throw new Error('There is no sheet.');
  return sheets;
}
