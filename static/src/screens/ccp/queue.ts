import { useMemo } from "preact/hooks";
import { areEnemies, find, type State, type Subject } from "../../battle";
import { undoneIds } from "../../components/recording/drafts";
import { parseTime } from "../../fields/times";
import type { Phone } from "../../phone/phone";
import { sideSetting } from "../../rules/book";
import { useBattle, usePhone } from "../../session";

export interface Queue {
  side: string | null;
  ready: Subject[];
  waiting: Subject[];
  /** Those who have not signed out. */
  out: Subject[];
}

export const hasLivesOrGroups = ({ numbers }: State, side: string | null) =>
  (sideSetting(numbers, "lives", side) ?? sideSetting(numbers, "side_lives", side)) !== null ||
  Number(sideSetting(numbers, "return_group", side)) > 1;

/** Puts 9 before 10. Intl.Collator would too, but making one is a twentieth of a cold start. */
export function compareNatural(one: string, other: string): number {
  const padded = (text: string) => text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return one === other ? 0 : padded(one) < padded(other) ? -1 : 1;
}

/** A frozen clock has no deadline, but its place in the order is known all the same. */
function backAt({ due_at, clock }: Subject): number {
  return due_at ?? (clock ? clock.since + clock.length : 0);
}

function inOrderOfReturn(one: Subject, other: Subject): number {
  return (
    backAt(one) - backAt(other) ||
    compareNatural(one.unit, other.unit) ||
    compareNatural(one.number ?? one.id, other.number ?? other.id)
  );
}

/** Where each man who walked on to a second CCP was last scanned. His first arrival still sets his time. */
function movedOn(phone: Phone, battle: State, here: string): Map<string, string> {
  const side = phone.setup.ccps.find(({ id }) => id === here)?.side ?? null;
  const couldCome = (man: Subject) => man.stay && man.stay.ccp !== here && !areEnemies(man.side, side);
  // Most events have one CCP a side, and then the log need not be read.
  if (![...battle.subjects.values()].some(couldCome)) return new Map();
  const { actions } = phone;
  const elsewhere = actions.flatMap((action) => {
    const { kind, scenario, subject, ccp, at } = action;
    const man = kind === "arrived" && scenario === battle.scenario ? find(battle, subject) : null;
    return man?.stay && man.stay.ccp !== ccp && parseTime(at) > man.stay.arrived_at ? [{ man, action }] : [];
  });
  if (!elsewhere.length) return new Map();
  const idle = new Set([...undoneIds(actions), ...battle.conflicts.map(({ action }) => action)]);
  const counted = elsewhere.filter(({ action }) => !idle.has(action.id));
  return new Map(counted.map(({ man, action }) => [man.id, String(action.ccp)]));
}

/** Who is at this CCP, in the order that they come back, and by unit within a group. */
export function useQueue(ccp: string): Queue {
  const phone = usePhone();
  const battle = useBattle();
  const moved = useMemo(() => movedOn(phone, battle, ccp), [phone, phone.logVersion, battle.scenario, ccp]);
  const listed = ({ id, stay, status }: Subject) =>
    (status === "at_ccp" || status === "ready" || status === "out") && (stay?.ccp === ccp || moved.get(id) === ccp);
  const here = useMemo(() => [...battle.subjects.values()].filter(listed).sort(inOrderOfReturn), [battle, moved]);
  return {
    side: phone.setup.ccps.find(({ id }) => id === ccp)?.side ?? null,
    out: here.filter(({ status, left_play }) => status === "out" && !left_play),
    ready: here.filter(({ status }) => status === "ready"),
    waiting: here.filter(({ status }) => status === "at_ccp"),
  };
}
