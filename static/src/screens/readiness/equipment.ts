import { useEffect, useState } from "preact/hooks";
import { browser } from "../../phone/browser";
import type { Equipment } from "../../phone/platform";
import { updateIsWaiting } from "../../phone/updates";
import { usePageVisible } from "../../ui";

const LOOK_EVERY_MS = 1_500;

export interface Findings extends Equipment {
  persistent: boolean;
  updateWaiting: boolean;
}

async function look(): Promise<Findings> {
  const [equipment, persistent, updateWaiting] = await Promise.all([
    browser().equipment(),
    navigator.storage?.persisted?.().catch(() => false) ?? false,
    updateIsWaiting(),
  ]);
  return { ...equipment, persistent, updateWaiting };
}

/** Polls, because the app may finish saving, or the camera be allowed, while the screen is open. */
export function useFindings(): Findings | null {
  const [findings, setFindings] = useState<Findings | null>(null);
  const visible = usePageVisible();
  useEffect(() => {
    if (!visible) return;
    const update = () => look().then(setFindings);
    const timer = setInterval(update, LOOK_EVERY_MS);
    update();
    return () => clearInterval(timer);
  }, [visible]);
  return findings;
}
