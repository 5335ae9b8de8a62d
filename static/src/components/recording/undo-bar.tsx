import { useEffect } from "preact/hooks";
import { Observable, useObservable } from "../../lib/observable";
import { announce, Button } from "../../ui";

const SHOWN_FOR_MS = 10_000;

/** What was last recorded. Once the bar has gone, the log can still undo it. */
export const lastRecorded = new Observable<{ words: string; undo?: () => void; at: number } | null>(null);

/** Shows the words in the bar, and has a screen reader say them. */
export function showMessage(words: string, undo?: () => void): void {
  announce(words);
  lastRecorded.set({ words, undo, at: performance.now() });
}

/** Lies over the top band, beside the unsent count, so that nothing moves and none of the screen's buttons is covered. */
export function UndoBar() {
  const last = useObservable(lastRecorded);
  const dismiss = () => lastRecorded.set(null);
  useEffect(() => {
    if (!last) return;
    const timer = setTimeout(dismiss, SHOWN_FOR_MS);
    // Read after the draw, because a tap that records may also open the screen that the bar belongs to.
    const screen = location.hash;
    const onLeave = () => location.hash !== screen && dismiss();
    addEventListener("hashchange", onLeave);
    return () => {
      clearTimeout(timer);
      removeEventListener("hashchange", onLeave);
    };
  }, [last]);
  if (!last) return null;
  return (
    <aside class="undo-bar" aria-label="Last record">
      <button class="undo-words" type="button" title="Dismiss" onClick={dismiss}>
        <span>{last.words}</span>
      </button>
      {last.undo && (
        <Button small onClick={last.undo}>
          Undo
        </Button>
      )}
    </aside>
  );
}
