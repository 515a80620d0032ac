import type { ReactNode } from 'react';
import { isQuestion } from '../../../src/diagnostics/codes';
import type { NoticeFragment } from '../generated/graphql';
import { countingWarning, ofTable, setHidden } from '../input/workbook-questions';
import { useTable } from '../options/table-context';
import { recordedIn } from '../state/choices';
import type { Table } from '../state/store';
import { choose, tableOf } from '../state/tables';
import { LineLink } from './LineLink';

interface Props {
  notices: readonly NoticeFragment[];
  tables: readonly Table[];
}

/** What to know before relying on the answer. Most are questions that were accepted, and can be taken back. */
export function Warnings({ notices, tables }: Props): ReactNode {
  const warnings = notices.filter(({ severity }) => severity === 'WARNING');
  const counting = tables.filter(countingWarning);
  const ofSheets = tables.flatMap((table) => (table.file?.warning ? ofTable(table, table.file.warning) : []));
  if (warnings.length + counting.length + ofSheets.length === 0) return null;
  return (
    <section className="warnings" aria-label="Warnings" role="alert">
      <h2>Check this before you rely on the result</h2>
      <ul>
        {ofSheets.map((text) => (
          <li key={text}>{text}</li>
        ))}
        {counting.map((table) => (
          <li key={table.id}>
            <p>{countingWarning(table)}</p>
            <div className="remedies">
              <button onClick={() => setHidden(table.source, undefined)}>Ask me again</button>
            </div>
          </li>
        ))}
        {warnings.map((warning, index) => (
          <li key={index}>
            <p>
              {warning.summary} <LineLink {...warning} />
            </p>
            <AskAgain code={warning.code} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Takes back the acceptance of a question. */
export function AskAgain({ code }: { code: string }): ReactNode {
  const { tab, columns } = useTable();
  if (!isQuestion(code)) return null;

  function takeBack(): void {
    // The list takes the place of a result file's own, whose other acceptances must stand.
    const accepted = tableOf(tab).choices.accept ?? recordedIn(columns).accept ?? [];
    choose(tab, { accept: accepted.filter((each) => each !== code) });
  }

  return (
    <div className="remedies">
      <button onClick={takeBack}>Ask me again</button>
    </div>
  );
}
