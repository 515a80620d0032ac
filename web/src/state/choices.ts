import { equal } from '@wry/equality';
import { type Declarations, describeOptions, type ValuesOf } from '../../../src/options/option';
import { DRAFT_OPTIONS } from '../../../src/problems/draft/options';
import { OLYMPIAD_OPTIONS } from '../../../src/problems/olympiad/options';
import { RPS_OPTIONS } from '../../../src/problems/rps/options';
import { applyPhrases, phrasesIn } from '../../../src/result/options';
import { countVerdicts, problemOf } from '../../../src/table/marks';
import { ruleIn } from '../olympiad/rule';
import type { Headed } from './columns';
import { type Choices, type Filter, OWN_FORMS, type PlainOptions, type TabName, type Table } from './store';

const OPTIONS = { ...DRAFT_OPTIONS, ...RPS_OPTIONS, ...OLYMPIAD_OPTIONS };
const PLAIN: Declarations = Object.fromEntries(
  Object.entries(OPTIONS).filter(([name]) => !OWN_FORMS.some((own) => own === name)),
);

/** The arguments that a table's choices hold as they are. */
export function plainOptionsOf({ choices }: Table): PlainOptions & { useRecordedOptions: boolean } {
  const plain = Object.entries(choices).filter(([name]) => name in PLAIN);
  return { ...Object.fromEntries(plain), useRecordedOptions: choices.useRecordedOptions ?? true };
}

/** The options that a result file's headers record. They are only to tell of, since the server applies them. */
export function recordedIn(columns: readonly Headed[] = []): ValuesOf<typeof OPTIONS> {
  return applyPhrases(OPTIONS, phrasesIn(columns.map(({ header }) => header)), {}).request;
}

/** The tab that a result file belongs in. Undefined for any other text. */
export function tabOfResult(text: string): TabName | undefined {
  const rows = text
    .split('\n', 30)
    .map((line) => line.split(/[,;|\t]/).map((cell) => cell.replaceAll('"', '').trim()));
  const problem = problemOf(rows.find(countVerdicts) ?? []);
  return problem === 'rps' ? 'tournament' : problem;
}

/** The choices that can go on to another table. What was accepted of this one says nothing about that. */
export function carriedOver(choices: Choices): Choices {
  return { ...choices, accept: undefined, useRecordedOptions: undefined };
}

/** A table's own choices, with another's settings where it has none: what it is judged by, as against how it is read. */
export function withSettings(own: Choices, other: Choices): Choices {
  const {
    ranges = other.ranges,
    diplomaPercent = other.diplomaPercent,
    tiers = other.tiers,
    isTiered = other.isTiered,
  } = own;
  return { ...own, ranges, diplomaPercent, tiers, isTiered };
}

/** A table's own choices, with the offered ones added. Whatever was picked, filtered or typed for this table stays so. */
export function withOffer(own: Choices, offer: Choices): Choices {
  const isNew = ({ column }: Filter): boolean => own.filters.every((filter) => !equal(filter.column, column));
  return {
    ...own,
    ...setIn(offer),
    ...setIn(own),
    columns: { ...offer.columns, ...own.columns },
    filters: [...own.filters, ...offer.filters.filter(isNew)],
    ranges: { ...offer.ranges, ...setIn(own.ranges ?? {}) },
  };
}

function setIn<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => isSet(value))) as Partial<Values>;
}

function isSet(value: unknown): boolean {
  return value && typeof value === 'object'
    ? Object.values(value).some(isSet)
    : value !== undefined && value !== '';
}

/** Each choice in a few words. None for a table that is read in the standard way. */
export function describeChoices(choices: Choices): string[] {
  const { columns, filters, groupBy = [], ranges = {}, names = [] } = choices;
  const { awards, diplomaPercent } = ruleIn(choices).rule;
  const quote = (text: string): string => `“${text}”`;
  return [
    diplomaPercent && `${diplomaPercent}% earn a diploma`,
    awards && `the awards ${awards.map(({ name }) => quote(name)).join(', ')}`,
    ...Object.entries(ranges).map(
      ([metric, { low, high }]) =>
        (low || high) && `${metric.toLowerCase()} ${low || 'standard'} to ${high || 'standard'}`,
    ),
    names.some(Boolean) && `the names ${names.filter(Boolean).join(', ')}`,
    ...Object.entries(columns).map(([role, { header }]) => `${role} from ${quote(header)}`),
    ...filters.map(
      ({ column, keeps, values }) =>
        values.length > 0 &&
        `${keeps ? 'only' : 'no'} rows where ${quote(column.header)} is ${values.map(quote).join(' or ')}`,
    ),
    groupBy.length > 0 && `each ${groupBy.map(({ header }) => quote(header)).join(' and ')} apart`,
    ...describeOptions(PLAIN, carriedOver(choices)),
    choices.isJoining && 'a second table',
  ].filter((phrase) => typeof phrase === 'string' && phrase !== '') as string[];
}
