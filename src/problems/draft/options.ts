import { parseNumber, parsePair } from '../../options/kinds';
import { FlagError, type Option, type ValuesOf } from '../../options/option';
import { columns, skipIncompleteRows, TEXT_OPTIONS, where } from '../../options/table-options';

/** Each metric's key in a rubric. */
const KEYS = {
  height: 'heightCm',
  wingspan: 'wingspanCm',
  points: 'points',
  rebounds: 'rebounds',
  assists: 'assists',
} as const;
const METRIC_NAMES = Object.keys(KEYS) as (keyof typeof KEYS)[];

export const DRAFT_ROLE_NAMES = [...METRIC_NAMES, 'name', 'games'] as const;
export type DraftRole = (typeof DRAFT_ROLE_NAMES)[number];

type Ranges = Readonly<
  Partial<Record<(typeof KEYS)[keyof typeof KEYS], { readonly low: number; readonly high: number } | null>>
>;

const rubric: Option<Ranges> = {
  flag: {
    usage: '--range <metric=low:high>',
    help: `grade one of ${METRIC_NAMES.join(', ')} against this range, lengths in centimetres; repeatable`,
    parse(text, earlier) {
      const [name, value] = parsePair(
        text,
        'metric=low:high',
        METRIC_NAMES,
        (each) => earlier?.[KEYS[each]] != null,
      );
      const ends = value.split(':');
      if (ends.length !== 2) throw new FlagError('It must be metric=low:high, such as points=12:22.');
      const [low, high] = ends.map(parseNumber);
      return { ...earlier, [KEYS[name]]: { low, high } };
    },
  },
  describe: (ranges) =>
    METRIC_NAMES.flatMap((name) => {
      const range = ranges[KEYS[name]];
      return range
        ? `${name} range ${range.low} to ${range.high}${KEYS[name].endsWith('Cm') ? ' cm' : ''}`
        : [];
    }),
  read(form) {
    const [, metric, low, high] = /^(\w+) range (\S+) to (\S+)(?: cm)?$/.exec(form) ?? [];
    const name = METRIC_NAMES.find((each) => each === metric);
    const range = { low: Number(low), high: Number(high) };
    return name && Number.isFinite(range.low + range.high) ? { [KEYS[name]]: range } : undefined;
  },
  isOverridden: (part, request: { rubric?: Ranges }) =>
    Object.values(KEYS).some((key) => part[key] && request.rubric?.[key]),
};

/** The options of the joined table. */
export const JOIN_OPTIONS = { columns: columns(DRAFT_ROLE_NAMES), where };

export interface DraftJoin extends ValuesOf<typeof JOIN_OPTIONS> {
  readonly text: string;
}

const JOINED = 'in the joined table, ';

/** Its values are in a result file, so its filters are recorded only for a reader to see. */
const join: Option<DraftJoin> = {
  describe: (joined) => where.describe(joined.where ?? []).map((phrase) => JOINED + phrase),
  read: (form) => (form.startsWith(JOINED) ? null : undefined),
};

export const DRAFT_OPTIONS = { rubric, ...JOIN_OPTIONS, join, skipIncompleteRows, ...TEXT_OPTIONS };
export type DraftOptions = ValuesOf<typeof DRAFT_OPTIONS>;
