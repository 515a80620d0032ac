const LONGEST_ECHO = 40;

export function shorten(text: string, longest: number = LONGEST_ECHO): string {
  // The cut must not leave half of a surrogate pair.
  return text.length <= longest ? text : `${text.slice(0, longest).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The user's text as a message may repeat it: short, in quotes, with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(shorten(text));
}

/** 25000 as "25,000". */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 row", "2 rows". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a, b, c and 4 more". */
export function listed<Item>(
  items: readonly Item[],
  write: (item: Item) => string,
  most = 8,
  last = 'and',
): string {
  const words = items.slice(0, most).map(write);
  if (items.length > most) words.push(`${grouped(items.length - most)} more`);
  return words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} ${last} ${words[words.length - 1]}`;
}

/** "line 3", "lines 3 and 5". */
export function listLines(lines: readonly number[]): string {
  return `${lines.length > 1 ? 'lines' : 'line'} ${listed(lines, String)}`;
}

/** A JSON value as a message may repeat it. A list or an object is only named, since it may be huge. */
export function describeJson(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (value === undefined) return 'nothing';
  return Array.isArray(value) ? 'a list' : 'an object';
}

/** `FIRST_ROUND` as "first round". */
export function inWords(name: string): string {
  return name.toLowerCase().replaceAll('_', ' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
