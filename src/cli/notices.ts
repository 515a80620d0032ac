import { InputNoticeSeverity, type Notice } from '../diagnostics/notices';
import { counted, listed } from '../diagnostics/phrases';

const MOST_SKIPPED_SHOWN = 2;

/** The ordinary notices, a line each. Many skipped rows are summed up, so that they do not bury the rest. */
export function noticeLines(notices: readonly Notice[]): string[] {
  const ordinary = notices.filter(({ severity }) => severity === InputNoticeSeverity.INFO);
  const skipped = ordinary.filter(({ code }) => code === 'ROW_SKIPPED');
  if (skipped.length <= MOST_SKIPPED_SHOWN) return ordinary.map(({ message }) => `notice: ${message}`);
  const lines = listed(skipped, ({ line }) => String(line));
  return [
    ...noticeLines(ordinary.filter(({ code }) => code !== 'ROW_SKIPPED')),
    ...noticeLines(skipped.slice(0, MOST_SKIPPED_SHOWN)),
    `notice: Skipped ${counted(skipped.length, 'incomplete row')}, on lines ${lines}. --format csv gives the reason for each.`,
  ];
}

export function warningLines(notices: readonly Notice[]): string[] {
  return notices
    .filter(({ severity }) => severity === InputNoticeSeverity.WARNING)
    .map(({ message }) => `warning: ${message}`);
}
