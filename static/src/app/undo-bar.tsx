import { useEffect } from "preact/hooks";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { announce } from "./announce";
import { Shared, useShared } from "./shared";

const SHOWN_FOR_MS = 10_000;

/** What was last recorded. Once the bar has gone, the log can still undo it. */
export const lastRecorded = new Shared<{ words: string; undo?: () => void } | null>(null);

/** Shows the words in the bar, and has a screen reader say them. */
export function say(words: string, undo?: () => void): void {
  announce(words);
  lastRecorded.set({ words, undo });
}

/** Lies over the top band, beside SOS, so that nothing moves and none of the screen's buttons is covered. */
export function UndoBar() {
  const last = useShared(lastRecorded);
  const dismiss = () => lastRecorded.set(null);
  useEffect(() => {
    const timer = last ? setTimeout(dismiss, SHOWN_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [last]);
  if (!last) return null;
  return (
    <aside class="undo-bar" aria-label="Last record">
      <p>{last.words}</p>
      {last.undo && (
        <Button small onClick={last.undo}>
          Undo
        </Button>
      )}
      <Button small tone="quiet" label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </Button>
    </aside>
  );
}
