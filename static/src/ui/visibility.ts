import { useEffect, useState } from "preact/hooks";

/** False while the phone is locked or another app is in front. A hidden page should do no work. */
export function usePageVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return visible;
}

/** Keeps the screen on. The browser drops the lock when the page is hidden, so it is taken again on return. */
export function useWakeLock(): void {
  const visible = usePageVisible();
  useEffect(() => {
    if (!visible || !("wakeLock" in navigator)) return;
    // A phone that is saving its battery refuses, and the clocks are right all the same.
    const lock = navigator.wakeLock.request("screen").catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [visible]);
}
