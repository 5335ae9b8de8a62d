import { Observable } from "../lib/observable";

/** The shell's one live region shows this. `turn` makes the same words twice count as news twice. */
export const announcement = new Observable({ text: "", turn: 0 });

/** Has a screen reader say a result, once. Nothing else on the screen that shows the result should be live. */
export function announce(text: string): void {
  announcement.set({ text, turn: announcement.value.turn + 1 });
}
