import { type RefObject, useEffect, useRef } from 'react';

/**
 * A control that settles a question or an error vanishes with it, and would drop the focus. This passes it on to another control with
 * the same `data-control`, or else to the nearest container that has `tabIndex={-1}`.
 */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const root = ref.current!;
    /** The control that last had the focus, and then what contained it. */
    let path: HTMLElement[] = [];
    function remember(event: FocusEvent): void {
      path = event.composedPath().filter((each) => each instanceof HTMLElement);
    }

    const observer = new MutationObserver(() => {
      const [control] = path;
      if (!control || control.isConnected || document.activeElement !== document.body) return;
      const twin = root.querySelector<HTMLElement>(`[data-control="${control.dataset.control}"]`);
      const heir =
        twin ?? path.find((each) => each.matches('[tabindex="-1"]') && each.getClientRects().length > 0);
      heir?.focus({ preventScroll: true });
    });
    observer.observe(root, { childList: true, subtree: true });
    document.addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      document.removeEventListener('focusin', remember);
    };
  }, []);

  return ref;
}
