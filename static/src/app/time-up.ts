import { useEffect, useRef } from "preact/hooks";
import { nameOf } from "../battle/directory";
import type { Subject } from "../battle/state";
import { useBattle, usePhone } from "./hooks";
import { say } from "./undo-bar";

const BUZZ_MS = [300, 150, 300];

/** On whatever screen is open: says so, and buzzes if the phone can, when a clock that it started runs out. */
export function TimeUp() {
  const { device } = usePhone().identity;
  const battle = useBattle();
  const running = useRef<Subject[]>([]);
  useEffect(() => {
    const calls = running.current.flatMap((was) => {
      const man = battle.subjects.get(was.id);
      if (man?.cause !== was.cause || man.status === was.status) return [];
      return `${nameOf(man)}: ${was.status === "prisoner" ? "release now" : "back in play"}.`;
    });
    running.current = [...battle.subjects.values()].filter(
      ({ status, cause_device }) => cause_device === device && (status === "prisoner" || status === "treating"),
    );
    if (!calls.length) return;
    say(calls.join(" "));
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [battle]);
  return null;
}
