import { FlagError, type Option, quoted } from './option';

// The kinds of value that an option can have.

/** @param words What it says when it is not at its standard. */
export function toggle(words: string, usage: string, help: string, standard = false): Option<boolean> {
  return {
    standard,
    flag: { usage, help },
    describe: () => [words],
    read: (form) => (form === words ? !standard : undefined),
  };
}

/** One that no result file records. */
export function text(usage: string, help: string): Option<string> {
  return {
    flag: { usage, help, parse: (given) => given, write: (value) => [value] },
    describe: () => [],
    read: () => undefined,
  };
}

export function amount(words: string, usage: string, help: string, standard: number): Option<number> {
  return {
    standard,
    flag: {
      usage,
      help: `${help} (default: ${standard})`,
      parse: parseNumber,
      write: (value) => [String(value)],
    },
    describe: (value) => [`${words} ${value}`],
    read(form) {
      const value = Number(new RegExp(`^${words} (\\S+)$`).exec(form)?.[1]);
      return Number.isFinite(value) ? value : undefined;
    },
  };
}

/** @param separator Between the items, where one flag gives them all. Otherwise each has a flag. */
export function list(
  words: string,
  usage: string,
  help: string,
  separator?: string,
): Option<readonly string[]> {
  return {
    flag: {
      usage,
      help,
      parse: (text, earlier = []) =>
        separator ? text.split(separator).map((item) => item.trim()) : [...new Set([...earlier, text])],
      write: (items) => (separator ? [items.join(separator)] : [...items]),
    },
    describe: (items) => (items.length > 0 ? [`${words} ${quoted(items)}`] : []),
    read: (form, texts) => (new RegExp(`^${words} \\$(?:, \\$)*$`).test(form) ? texts : undefined),
  };
}

export function parseNumber(text: string): number {
  if (!/^-?(?:\d+\.?\d*|\.\d+)$/.test(text.trim())) throw new FlagError('It must be a number, such as 12.5.');
  return Number(text);
}

/** Splits `name=value`, where the name is one of `names` and not yet `taken`. */
export function parsePair<Name extends string>(
  text: string,
  shape: string,
  names: readonly Name[],
  isTaken: (name: Name) => boolean,
): [name: Name, value: string] {
  const [, given, value = ''] = /^([^=]*)=(.+)$/s.exec(text) ?? [];
  const name = names.find((each) => each === given);
  if (!name) throw new FlagError(`It must be ${shape}, starting with one of ${names.join(', ')}.`);
  if (isTaken(name)) throw new FlagError('That one is already given.');
  return [name, value];
}
