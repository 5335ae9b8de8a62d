import { useEffect, useRef } from "preact/hooks";
import { lastRecorded, showMessage } from "../components/recording/undo-bar";
import { clockChangeMessages } from "../session/clock-changes";
import { useBattle, useClockTime, usePhone } from "../session/hooks";

const BUZZ_MS = [300, 150, 300];
/** News this soon after a tap is the tap's own doing. */
const SAME_TAP_MS = 1_000;

/** On whatever screen is open: says so, and buzzes if the phone can, when a clock that it started runs out or changes. */
export function ClockAlerts() {
  const { device } = usePhone().identity;
  const battle = useBattle();
  const time = useClockTime();
  const last = useRef(battle);
  useEffect(() => {
    const news =
      last.current.scenario === battle.scenario ? clockChangeMessages(last.current, battle, device, time) : [];
    last.current = battle;
    if (!news.length) return;
    const tap = lastRecorded.value;
    if (tap && performance.now() - tap.at < SAME_TAP_MS) showMessage([tap.words, ...news].join(" "), tap.undo);
    else showMessage(news.join(" "));
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [battle]);
  return null;
}
