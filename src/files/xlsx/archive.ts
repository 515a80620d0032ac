import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { SaxesParser } from 'saxes';
import { FileError } from '../file-error';
import type { OnProgress } from '../worksheet';
import { enforce } from './limits';

/** The web app's Content-Security-Policy allows no worker from a blob. */
const ZIP_OPTIONS = { useWebWorkers: false, checkCrc32: true };

export type Attributes = Readonly<Partial<Record<string, string>>>;

/** Elements are named without their prefixes. */
export interface XmlVisitor {
  open(element: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(element: string): void;
}

interface Link {
  readonly id?: string;
  /** Such as `worksheet` or `styles`. */
  readonly type?: string;
  readonly path: string;
}

/** One XML file of a workbook. It is unpacked in pieces, and never held whole. */
export class Part {
  constructor(private readonly entry: FileEntry) {}

  get size(): number {
    return this.entry.uncompressedSize;
  }

  async visit(visitor: XmlVisitor, onProgress?: OnProgress): Promise<void> {
    const parser = new SaxesParser({ position: false, xmlns: false });
    const onText = (text: string): void => visitor.text?.(text);
    parser.on('opentag', ({ name, attributes }) => {
      visitor.open(localName(name), attributes);
    });
    parser.on('text', onText);
    parser.on('cdata', onText);
    parser.on('closetag', ({ name }) => visitor.close?.(localName(name)));
    await this.stream((piece) => parser.write(piece), onProgress);
    parser.close();
  }

  async stream(take: (piece: string) => unknown, onProgress?: OnProgress): Promise<void> {
    enforce('bytes when unpacked', this.size);
    const decoder = new TextDecoder('utf-8', { fatal: true });
    let done = 0;
    // In a browser the library rejects with an error of its own, in place of the one that ended the stream.
    let failure: unknown;
    const write = async (bytes: Uint8Array): Promise<void> => {
      try {
        take(decoder.decode(bytes, { stream: true }));
      } catch (error) {
        throw (failure = error);
      }
      await onProgress?.((done += bytes.length) / this.size);
    };
    await this.entry.getData(new WritableStream({ write })).catch((error: unknown) => {
      throw failure ?? error;
    });
  }
}

/** The parts of a workbook, and the links between them. */
export class Archive {
  private constructor(private readonly entries: ReadonlyMap<string, FileEntry>) {}

  static async open(bytes: Uint8Array): Promise<Archive> {
    const entries = await new ZipReader(new Uint8ArrayReader(bytes), ZIP_OPTIONS).getEntries();
    return new Archive(
      new Map(entries.flatMap((entry) => (entry.directory ? [] : [[keyOf(entry.filename), entry]]))),
    );
  }

  /** @param path From the root, with a slash in front. */
  part(path: string): Part {
    const entry = this.entries.get(keyOf(path));
    if (!entry) throw new Error(`The workbook has no ${path}.`);
    return new Part(entry);
  }

  has(path: string): boolean {
    return this.entries.has(keyOf(path));
  }

  async linksOf(path: string): Promise<Link[]> {
    const links: Link[] = [];
    await this.part(path.replace(/[^/]*$/, '_rels/$&.rels')).visit({
      open(element, { Id: id, Type: type, Target: target = '', TargetMode: mode }) {
        if (element === 'Relationship' && mode !== 'External')
          links.push({
            id,
            type: type?.split('/').at(-1),
            path: decodeURI(new URL(target, `file://${path}`).pathname),
          });
      },
    });
    return links;
  }
}

/** Whatever else the libraries throw means that the file is not what it should be. */
export async function orRefuse<Value>(reading: Promise<Value>, problem: string): Promise<Value> {
  try {
    return await reading;
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(problem, { cause: error });
  }
}

export function isOn(flag: string | undefined): boolean {
  return flag === '1' || flag === 'true';
}

function keyOf(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
}

function localName(name: string): string {
  return name.length > 2 ? name.slice(name.indexOf(':') + 1) : name;
}
