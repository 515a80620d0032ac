import type { ClipboardEvent, ReactNode } from 'react';
import { formatNumber } from '../common/format';
import type { Source } from './useSource';

/** A textarea lays out all of its text, so a longer one is only previewed. */
const LONGEST_EDITABLE = 100_000;
const PREVIEW_LENGTH = 2_000;

export function TextBox({ id, source }: { id: string; source: Source }): ReactNode {
  const isPreview = source.typed.length > LONGEST_EDITABLE;

  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData.getData('text/plain');
    const [before, after] = isPreview
      ? ['', '']
      : [value.slice(0, selectionStart), value.slice(selectionEnd)];
    const isEdit = before + after !== '' && pasted.length <= LONGEST_EDITABLE;
    if (isEdit || pasted === '') return;
    event.preventDefault();
    source.load(before + pasted + after);
  }

  return (
    <>
      <textarea
        id={id}
        wrap="off"
        spellCheck={false}
        readOnly={isPreview}
        value={isPreview ? `${source.typed.slice(0, PREVIEW_LENGTH)}…` : source.typed}
        onChange={(event) => source.type(event.target.value)}
        onPaste={paste}
      />
      {isPreview && (
        <p className="hint">
          This is the start of {formatNumber(source.typed.length)} characters, too many to edit here. A paste
          replaces them all.
        </p>
      )}
    </>
  );
}
