export function formatNumber(value: number, mostDecimals = 10): string {
  return value.toLocaleString('en', { maximumFractionDigits: mostDecimals });
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** ", 2 rows skipped", to end a heading. */
export function skippedNote({ skippedCount }: { readonly skippedCount: number }): string {
  return skippedCount > 0 ? `, ${counted(skippedCount, 'row')} skipped` : '';
}
