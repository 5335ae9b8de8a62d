import { useEffect } from "preact/hooks";
import { ignoresWakeLock, isIphone } from "../lib/iphone";
import { Observable } from "../lib/observable";
import { usePageVisible } from "./visibility";

const NEEDS_TAP = "Tap anywhere to keep the screen on.";
const CANNOT = "This screen will lock by itself. In Settings, set Auto-Lock to Never.";

/** Why an iPhone's screen will not stay on. The next tap clears it. */
export const wakeLockAdvice = new Observable<string | null>(null);
let toldItCannot = false;

/** Keeps the screen on. The browser drops the lock when the page is hidden, so it is taken again on return. */
export function useWakeLock(): void {
  const visible = usePageVisible();
  useEffect(() => {
    if (!visible) return;
    const inUse = new AbortController();
    let lock: WakeLockSentinel | null | undefined;
    const take = async (tapped: boolean) => {
      wakeLockAdvice.set(null);
      // Undefined without the API. Null if refused: WebKit wants a tap first, and a battery saver may refuse anyway.
      lock ??= await navigator.wakeLock?.request("screen").catch(() => null);
      if (inUse.signal.aborted) return lock?.release();
      if (lock && !ignoresWakeLock()) return;
      const tapMayHelp = lock === null && !tapped;
      if (!tapMayHelp && toldItCannot) return;
      toldItCannot ||= !tapMayHelp;
      addEventListener("click", () => take(true), { once: true, signal: inUse.signal });
      if (isIphone()) wakeLockAdvice.set(tapMayHelp ? NEEDS_TAP : CANNOT);
    };
    void take(false);
    return () => {
      inUse.abort();
      wakeLockAdvice.set(null);
      void lock?.release();
    };
  }, [visible]);
}
