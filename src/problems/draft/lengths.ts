import type { Requirement } from '../../diagnostics/requirements';
import { Heading } from '../../table/headers';
import type { NumberColumn } from '../../table/numbers';
import { isDate, isDayNumber, turnedIntoDate } from '../../table/spoilt-cells';
import { CM_PER_INCH, CM_PER_METRE, toCentimetres } from './prospect';

export interface Unit {
  readonly name: string;
  readonly cm: number;
  readonly spellings: readonly string[];
}

export interface Length {
  readonly cm: number;
  readonly unit: Unit;
}

function unit(name: string, cm: number, spellings: string): Unit {
  return { name, cm, spellings: spellings.split(' ') };
}

export const CENTIMETRES = unit('centimetres', 1, 'cm cms centimetres centimeters см');
const MILLIMETRES = unit('millimetres', 0.1, 'mm мм');
const METRES = unit('metres', CM_PER_METRE, 'm metres meters м');
export const FEET = unit('feet and inches', 12 * CM_PER_INCH, 'ft feet foot футы фут');
export const INCHES = unit('inches', CM_PER_INCH, 'in inch inches дюймы дюймов дюймах дюйм "');
/** "in" is also an English word, so inches come last: `Height in cm`. */
export const UNITS: readonly Unit[] = [CENTIMETRES, MILLIMETRES, METRES, FEET, INCHES];

const LONGEST_CELL = 40;
const FEET_AND_INCHES = /^(\d) ?(?:'[ -]?|-|(?:ft|feet|foot)\.?) ?(.*?) ?(?:"|in\.?|inch|inches)?$/;
const WITH_UNIT = /^(.*?) ?(\p{L}+|")\.?$/u;
/** Even under "ft", people type 6.7 for 6' 7" and 6.105 for 6' 10.5", or put the inches in the next column. */
const LIKE_FEET_AND_INCHES = /^\d(?:[.,](?:0?\d|1[01]\d*))?$/;
const WITH_FRACTION = /^(?:(\d+)[ -])?(\d)\/(2|4|8|16)$/;

const UNREADABLE: Requirement = {
  code: 'UNREADABLE_VALUE',
  required: `a length such as 206, 2.06 m, 81.25 or 6' 9"`,
};
const TURNED_INTO_DATE = turnedIntoDate(UNREADABLE, 'a length such as 6-7');
const BARE_FEET: Requirement = {
  code: 'AMBIGUOUS_VALUE',
  required: 'a length that reads one way',
  advice: `It may be decimal feet, or feet and inches: write it as 6' 7", or in inches or centimetres.`,
};

/** The unit that a header names. */
export function unitOf({ header, lower }: Heading): Unit | undefined {
  // "Height in shoes" says nothing about inches.
  const heading = new Heading(header.replace(/\bin (?=\p{L})/giu, ''));
  return (lower && unitOf(lower)) ?? UNITS.find(({ spellings }) => heading.hasAny(spellings));
}

/** Reads the lengths of one column. The unit comes from the cell, else the header, else the size. */
export class LengthColumn {
  private readonly headerUnit: Unit | undefined;

  constructor(
    heading: Heading,
    private readonly numbers: NumberColumn,
  ) {
    this.headerUnit = unitOf(heading);
  }

  read(cell: string): Length | Requirement {
    if (cell.length > LONGEST_CELL) return UNREADABLE;
    const text = /^[\d.,]+$/.test(cell) ? cell : plainSpelling(cell);
    if (isDate(text) || isDayNumber(Number(text))) return TURNED_INTO_DATE;

    const feet = FEET_AND_INCHES.exec(text);
    if (feet) {
      const inches = feet[2] === '' && !text.includes('-') ? 0 : this.readAmount(feet[2]);
      if (typeof inches !== 'number' || inches < 0 || inches >= 12) return UNREADABLE;
      return { cm: toCentimetres(12 * Number(feet[1]) + inches, CM_PER_INCH), unit: FEET };
    }

    const [, digits = text, suffix] = WITH_UNIT.exec(text) ?? [];
    const written = suffix ? UNITS.find(({ spellings }) => spellings.includes(suffix)) : this.headerUnit;
    const amount = this.readAmount(digits);
    if (typeof amount !== 'number') return amount.code === 'AMBIGUOUS_VALUE' ? amount : UNREADABLE;
    if (suffix && !written) return UNREADABLE;

    const unit = written ?? unitBySize(amount);
    if (unit === FEET && (!written || LIKE_FEET_AND_INCHES.test(digits))) return BARE_FEET;
    return { cm: toCentimetres(amount, unit.cm), unit };
  }

  private readAmount(text: string): number | Requirement {
    const fraction = WITH_FRACTION.exec(text);
    if (!fraction) return this.numbers.read(text);
    const part = Number(fraction[2]) / Number(fraction[3]);
    return part < 1 ? Number(fraction.at(1) ?? 0) + part : UNREADABLE;
  }
}

function unitBySize(amount: number): Unit {
  if (amount < 4) return METRES;
  if (amount < 10) return FEET;
  return amount < 120 ? INCHES : CENTIMETRES;
}

/** One spelling for the many kinds of prime, dash, space and fraction. */
function plainSpelling(cell: string): string {
  return cell
    .replace(/[’‘′´`]/g, "'")
    .replace(/''|[″”“]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/[¼-¾⅛-⅞]/g, ' $&')
    .normalize('NFKC')
    .replaceAll('⁄', '/')
    .replace(/\s+/g, ' ')
    .toLowerCase();
}
