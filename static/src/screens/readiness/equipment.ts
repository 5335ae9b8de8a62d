import { useEffect, useState } from "preact/hooks";
import { browser } from "../../phone/browser";
import type { Equipment } from "../../phone/platform";
import { updateIsWaiting } from "../../phone/updates";
import { usePageVisible } from "../../ui";
import { tryDecoder } from "./decoder-trial";

const LOOK_EVERY_MS = 1_500;

export interface Findings extends Equipment {
  /** Null until it has been tried. */
  decoder: boolean | null;
  persistent: boolean;
  updateWaiting: boolean;
}

async function look(): Promise<Omit<Findings, "decoder">> {
  const [equipment, persistent, updateWaiting] = await Promise.all([
    browser().equipment(),
    navigator.storage?.persisted?.().catch(() => false) ?? false,
    updateIsWaiting(),
  ]);
  return { ...equipment, persistent, updateWaiting };
}

/** Polls, because the app may finish saving, or the camera be allowed, while the screen is open. */
export function useFindings(): Findings | null {
  const [findings, setFindings] = useState<Omit<Findings, "decoder"> | null>(null);
  const [decoder, setDecoder] = useState<boolean | null>(null);
  const visible = usePageVisible();
  useEffect(() => {
    if (!visible) return;
    const update = () => look().then(setFindings);
    const timer = setInterval(update, LOOK_EVERY_MS);
    update();
    return () => clearInterval(timer);
  }, [visible]);
  // Apart from the rest, because its download may be slow. It is tried again once the app is saved.
  useEffect(() => void (visible && tryDecoder().then(setDecoder)), [visible, findings?.app_cached]);
  return findings && { ...findings, decoder, camera: findings.camera && decoder === true };
}
