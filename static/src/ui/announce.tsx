import { Observable, useObservable } from "../lib/observable";

/** `count` keys the paragraph, so that the same text twice is spoken twice. */
const announcement = new Observable({ text: "", count: 0 });

/** Has a screen reader say a result, once. Nothing else on the screen that shows the result should be live. */
export function announce(text: string): void {
  announcement.set({ text, count: announcement.value.count + 1 });
}

/** The page's one live region. */
export function Announcer() {
  const { text, count } = useObservable(announcement);
  return (
    <div class="unseen" role="status">
      <p key={count}>{text}</p>
    </div>
  );
}
