// Whether running clocks pass into a new scenario.

import type { Action, Draft, State, Subject } from "../../battle";
import { carriedEntries, find } from "../../battle";
import { isFree } from "../../battle/features/carry-over";
import { formatTime } from "../../fields/times";
import { counted } from "../../lib/counted";
import type { Phone } from "../../phone/phone";
import { showObjection } from "./objection";

/** Those who would still be serving time now, had their clocks been carried at `at`. Each is as he stood in `from`. */
export function stillServing(phone: Phone, from: string, into: State, at: number): Subject[] {
  const action: Action = {
    id: "",
    kind: "clocks_carried",
    at: formatTime(at),
    scenario: into.scenario,
    from_scenario: from,
  };
  const clocks = carriedEntries(phone.setup, phone.actions, { id: "", at, action }).flatMap(
    (each) => each.action.clocks,
  );
  const latest = new Map(clocks.map((clock) => [clock.subject.id, clock]));
  return [...latest.values()]
    .filter(
      ({ subject, due }) =>
        (due ?? 0) > phone.now() && isFree(find(into, subject.id) ?? { ...subject, status: "in_play" }, subject),
    )
    .map(({ subject }) => subject);
}

/** "14 men at a CCP, 1 prisoner and 2 vehicles". */
export function describeServing(subjects: Subject[]): string {
  const vehicles = subjects.filter(({ vehicle }) => vehicle).length;
  const prisoners = subjects.filter(({ status }) => status === "prisoner").length;
  const men = subjects.length - vehicles - prisoners;
  const parts = [
    men && `${counted(men, "man", "men")} at a CCP`,
    prisoners && counted(prisoners, "prisoner"),
    vehicles && counted(vehicles, "vehicle"),
  ];
  return new Intl.ListFormat("en-GB").format(parts.flatMap((part) => part || []));
}

/** The record of the answer: none if nobody is serving time, and null if the user cancels. */
export async function askAboutClocks(phone: Phone, from: string, into: string, at?: number): Promise<Draft[] | null> {
  const serving = stillServing(phone, from, phone.battle(into), at ?? phone.now());
  if (!serving.length) return [];
  const reply = await showObjection({
    title: "Do their clocks carry over?",
    message: `Still serving time: ${describeServing(serving)}.`,
    next: "This is for every CCP, also those that this phone has not heard from. Carrying over costs no life.",
    answers: ["Yes, keep their times", "No, all are back in play"],
  });
  if (!reply) return null;
  const common = { scenario: into, at: at === undefined ? at : formatTime(at) };
  const carries = "answer" in reply && reply.answer === 0;
  return [carries ? { ...common, kind: "clocks_carried", from_scenario: from } : { ...common, kind: "clocks_cleared" }];
}
