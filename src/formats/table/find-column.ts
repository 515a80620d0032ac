import { listed, quote } from '../../input/phrases';
import { Heading } from './headers';
import { POSITION } from './role';
import type { Table } from './table';

/** The columns that a caller may mean by a header or a position. An exact header comes before a like one. */
export function findColumns({ headings }: Table, reference: string): number[] {
  const choice = reference.trim();
  const position = Number(POSITION.exec(choice)?.[1]);
  if (!Number.isNaN(position)) return position >= 1 && position <= headings.length ? [position - 1] : [];

  const { compact } = new Heading(choice);
  const tests: ((heading: Heading) => boolean)[] = [
    ({ header }) => choice !== '' && header === choice,
    (heading) => compact !== '' && heading.compact === compact,
    ({ lower }) => choice !== '' && lower?.header === choice,
    ({ lower }) => compact !== '' && lower?.compact === compact,
  ];
  for (const test of tests) {
    const found = [...headings.keys()].filter((column) => test(headings[column]));
    if (found.length > 0) return found;
  }
  return [];
}

/** Ends a message about a column that is not there, with the likely cause where the headers show one. */
export function listHeaders({ headers }: Table): string {
  let cause = '';
  if (headers.some((header) => /\?{3}|\ufffd/.test(header)))
    cause = ' (letters were lost to a wrong encoding: save the file as CSV UTF-8)';
  else if (headers.length === 1) cause = ' (cells are separated by commas, semicolons, tabs or pipes)';
  return `the headers are ${listed(headers.filter(Boolean), quote, 20)}${cause}`;
}
