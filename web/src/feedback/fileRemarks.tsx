import type { ReactNode } from 'react';
import { describeHiddenRows } from '../../../src/files/worksheet';
import { HiddenRows } from '../input/HiddenRows';
import { VersionSelect } from '../input/VersionSelect';
import type { Table } from '../state/store';

/** Something that was decided in reading a workbook, which the server knows nothing of. */
export interface FileRemark {
  readonly text: string;
  /** The control that settles it. Only a warning has one. */
  readonly remedy?: ReactNode;
}

export function fileRemarks({ source, file }: Table): FileRemark[] {
  const { notice, warning, hiddenRows = [], skipsHiddenRows = false } = file ?? {};
  const remarks = [
    { text: notice },
    { text: warning, remedy: <VersionSelect source={source} /> },
    {
      text: hiddenRows.length > 0 && describeHiddenRows(hiddenRows, skipsHiddenRows),
      remedy: !skipsHiddenRows && <HiddenRows source={source} />,
    },
  ];
  return remarks.flatMap(({ text, remedy }) =>
    text ? { text: source === 'joined' ? `Joined table: ${text}` : text, remedy } : [],
  );
}
