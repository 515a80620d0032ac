export function formatNumber(value: number, mostDecimals = 10): string {
  return value.toLocaleString('en', { maximumFractionDigits: mostDecimals });
}

/** The word joiner keeps a line from breaking after the dash. */
export function formatRange(low: number, high: number): string {
  return `${formatNumber(low)}–\u2060${formatNumber(high)}`;
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
