import { decode } from '../../../src/files/decode';
import type { Versions } from '../state/store';

const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1251': 'Cyrillic',
  'windows-1250': 'Central European',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  'koi8-r': 'Cyrillic (KOI8)',
  ibm866: 'Cyrillic (DOS)',
  macintosh: 'Western European (Mac)',
  shift_jis: 'Japanese',
  gb18030: 'Chinese (simplified)',
  big5: 'Chinese (traditional)',
  'euc-kr': 'Korean',
};

const MOST_COMPARED = 200;

/**
 * The encodings that fit a file's bytes, each with the same cell as it would read. That is the one that they differ in
 * most, which is a name rather than a dash. None is guessed, since a wrong one garbles names silently.
 */
export function encodingsOf(bytes: Uint8Array): Versions['options'] {
  const readings = Object.entries(ENCODINGS).flatMap(([key, name]) => {
    const cells = decode(bytes, key)
      .text?.split(/[\r\n\t,;"]/)
      .filter((cell) => /[^\0-\x7f]/.test(cell));
    return cells?.length ? { key, name, cells: cells.slice(0, MOST_COMPARED) } : [];
  });
  const variety = (readings[0]?.cells ?? []).map(
    (_, at) => new Set(readings.map(({ cells }) => cells[at])).size,
  );
  const best = variety.indexOf(Math.max(...variety));
  return readings.map(({ key, name, cells }) => ({
    key,
    label: `${name}: ${/.{0,16}[^\0-\x7f].{0,16}/.exec(cells[best] ?? '')?.[0].trim() ?? ''}`,
  }));
}
