import { useMemo } from "preact/hooks";
import { NO_SCENARIO, type Scenario, type State } from "../battle";
import { memoiseLast } from "../lib/memoise-last";
import { Observable, useObservable } from "../lib/observable";
import { clockTime, dayAndTime, SECOND } from "../lib/time";
import type { Phone } from "../phone/phone";
import { type Rulebook, rulebookFor } from "../rules/book";
import { type Choice, currentSlot } from "./scenario-choice";
import { timetable } from "./timetable";
import { useStored } from "./use-stored";

const currentPhone = new Observable<Phone | null>(null);
const redrawAll = () => currentPhone.set(currentPhone.value);
document.addEventListener("visibilitychange", () => document.hidden || redrawAll());

/** Replaces the phone that every screen uses, after joining, taking over a post or starting to practise. */
export function setPhone(phone: Phone | null): void {
  if (currentPhone.value !== phone) currentPhone.value?.close();
  phone?.subscribe(redrawAll);
  currentPhone.set(phone);
}

/** Redraws the component whenever the phone's log, setup or status changes. */
export function usePhoneIfJoined(): Phone | null {
  return useObservable(currentPhone);
}

export function usePhone(): Phone {
  const phone = usePhoneIfJoined();
  if (!phone) throw new Error("This phone has not joined an event.");
  return phone;
}

/** One timer for each interval, whose value says whether it is set. With one each, a list would redraw once per parent. */
const beats: Record<number, Observable<boolean>> = {};

/** The corrected time. Components redraw together every `everyMs`, except while the page is hidden. */
export function useNow(everyMs = SECOND): number {
  const now = usePhoneIfJoined()?.now() ?? Date.now();
  beats[everyMs] ??= new Observable(false);
  const beat = beats[everyMs];
  if (!useObservable(beat) && !document.hidden) {
    beat.value = true;
    setTimeout(
      () => (document.hidden ? Object.assign(beat, { value: false }) : beat.set(false)),
      everyMs - (now % everyMs),
    );
  }
  return now;
}

/** The scenario on show, or null if the event has none, and a way to choose another. */
export function useScenarioChoice(): [Scenario | null, (id: string) => void] {
  const phone = usePhoneIfJoined();
  const [choice, setChoice] = useStored<Choice | null>(`${phone?.identity.event}:scenario`, null);
  const slot = phone && currentSlot(timetable(phone), choice, phone.now());
  const scenario = phone?.setup.scenarios.find(({ id }) => id === slot?.id) ?? null;
  return [scenario, (id) => setChoice({ id, at: phone?.now() ?? 0 })];
}

export function useScenario(): Scenario {
  return useScenarioChoice()[0] ?? NO_SCENARIO;
}

/** The screen that a phone with no event opens on: the tools, until its owner has run a CCP. */
export const useSoloHome = () => useStored("solo-home", "tools");

const memoisedBattle = memoiseLast<State>();

/** A board's many components share one replay a second. */
export function currentBattle(phone: Phone, scenario: string): State {
  const inputs = [phone, phone.logVersion, phone.setup, scenario, Math.floor(phone.now() / SECOND)];
  return memoisedBattle(inputs, () => phone.battle(scenario));
}

/** The current state of the scenario on show. */
export function useBattle(): State {
  useNow();
  return currentBattle(usePhone(), useScenario().id);
}

/** The book with this scenario's changes and amendments. */
export function useRulebook(): Rulebook {
  const phone = usePhone();
  const { setup } = phone;
  const scenario = useScenario();
  const { numbers, version } = currentBattle(phone, scenario.id);
  return useMemo(() => {
    const onSunday = dayAndTime(scenario.starts_at, setup.event.timezone).startsWith("Sun");
    return { ...rulebookFor(setup.rulebook, numbers, onSunday), houseRules: scenario.house_rules };
  }, [setup, scenario, version]);
}

/** Writes a moment as "10:42" in the event's time zone. */
export function useClockTime(): (at: number) => string {
  const { timezone } = usePhone().setup.event;
  return (at) => clockTime(at, timezone);
}
