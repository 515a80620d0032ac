import { memoized } from '../diagnostics/collections';
import { InputError } from '../diagnostics/issues';
import { counted } from '../diagnostics/phrases';
import { argumentIssue } from '../diagnostics/requirements';
import { searchFor, type SearchKey, searchKeyOf } from '../diagnostics/search';

/** Looking for a longer text can take quadratic time. */
const LONGEST_SEARCH = 200;
const CHARACTERS_PER_UNIT = 16;
const SORTED_CHARACTERS = 100;
const MANY_MARKS = /([\p{M}\uff9e\uff9f]{4})[\p{M}\uff9e\uff9f]+/gu;

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** The part of a name that it is sorted by. The collator is slow on long names, and quadratic in a run of marks. */
export function sortKeyOf(name: string | null | undefined): string | null {
  const start = name?.slice(0, SORTED_CHARACTERS) ?? null;
  if (start === null || /^[ -\u024f]*$/.test(start)) return start;
  return start.replace(MANY_MARKS, '$1').normalize('NFKC').slice(0, SORTED_CHARACTERS);
}

/** Compares two sort keys: alphabetical whatever the case and accents, with "Team 2" before "Team 10". */
export function compareNames(first: string, second: string): number {
  return collator.compare(first, second);
}

/** What a list's items are searched by. */
export interface Names {
  readonly nameAt: (index: number) => string | null;
  /** For participants. */
  readonly provinceAt?: (index: number) => string;
}

/** Searches a list's names, which it folds only once. */
export class NameSearch {
  #keys?: { readonly names: readonly SearchKey[]; readonly provinces?: readonly SearchKey[] };
  #work?: number;

  constructor(
    private readonly count: number,
    private readonly names: Names,
  ) {}

  /** The units of work in one search: it reads every name. */
  get work(): number {
    if (this.#work !== undefined) return this.#work;
    const { nameAt, provinceAt } = this.names;
    let characters = 0;
    for (let index = 0; index < this.count; index++)
      characters += (nameAt(index)?.length ?? 0) + (provinceAt?.(index).length ?? 0);
    return (this.#work = this.count / 2 + characters / CHARACTERS_PER_UNIT);
  }

  /** Tests an index. Undefined where there is nothing to look for. */
  matcher(search: string | null | undefined): ((index: number) => boolean) | undefined {
    if (!search) return undefined;
    if (search.length > LONGEST_SEARCH) {
      const requirement = { code: 'OUT_OF_RANGE', required: `at most ${LONGEST_SEARCH} characters` } as const;
      throw new InputError([argumentIssue(['search'], requirement, counted(search.length, 'character'))]);
    }
    const finds = searchFor(search);
    if (!finds) return undefined;
    const { nameAt, provinceAt } = this.names;
    const keysBy = (textAt: Names['nameAt'], keyOf = searchKeyOf): SearchKey[] =>
      Array.from({ length: this.count }, (_, index) => keyOf(textAt(index) ?? ''));
    const { names, provinces } = (this.#keys ??= {
      names: keysBy(nameAt),
      provinces: provinceAt && keysBy(provinceAt, memoized(searchKeyOf)),
    });
    return (index) => finds(names[index], provinces?.[index]);
  }
}
