/** A run this long evens out the machine's noise by itself, and is not repeated. */
export const LONG_RUN_SECONDS = 15;

export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => percentile(values, 0.5);
export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
export const ratio = (a, b) => `${figure(a / b)}x`;
/** The median, the least and the most of some ratios. */
export const spread = (ratios) =>
  [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((each) => ratio(each, 1));

export function printHeading(title, columns) {
  console.log(`\n### ${title}\n`);
  printRow(columns);
  printRow(columns.map(() => '---'));
}

export function printRow(cells) {
  console.log(`| ${cells.join(' | ')} |`);
}
