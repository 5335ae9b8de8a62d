/** Who is here, on which side and under which tag. These actions belong to the whole event. */

import { endOfDay } from "../../fields/times";
import { linkEnds, numberOf } from "../core/aliases";
import { waitEnds } from "../core/clocks";
import type { Turn } from "../core/context";
import { isSignOut } from "../core/presence";
import type { Impression } from "../core/setup";
import { become } from "../core/statuses";
import { AWAY, is, type Subject, UNREGISTERED_VEHICLE } from "../core/subjects";
import type { Code } from "../objections";

export function walkOn(turn: Turn, man: Subject): void {
  const taken = man.vehicle || (man.role !== null && man.name !== turn.text("name"));
  if (turn.stoppedBy(taken ? "tag_taken" : againstSide(turn), man)) return;
  man.name = turn.text("name");
  man.side = turn.optional("side");
  man.unit = turn.optional("unit") ?? "";
  man.role = turn.optional<Impression>("role") ?? "soldier";
  man.airborne = Boolean(turn.action.airborne);
  checkedIn(turn, man);
}

/** Gives a spare tag to a vehicle, or takes an owner's new answers. */
export function vehicleRegistered(turn: Turn, vehicle: Subject): void {
  if (turn.stoppedBy(vehicle.role ? "tag_taken" : againstSide(turn), vehicle)) return;
  const facts = vehicle.vehicle ?? UNREGISTERED_VEHICLE;
  vehicle.name = turn.optional("name") ?? vehicle.name;
  vehicle.vehicle = {
    ...facts,
    category: turn.optional("category") ?? facts.category,
    capture_consent: Boolean(turn.action.capture_consent),
    projectile_consent: Boolean(turn.action.projectile_consent),
    owner_side: turn.optional("side") ?? facts.owner_side,
  };
  if (turn.optional("side") !== null || !turn.action.capture_consent) vehicle.side = vehicle.vehicle.owner_side;
}

export function sideChanged(turn: Turn, subject: Subject): void {
  if (turn.stoppedBy(againstSide(turn), subject)) return;
  subject.side = turn.text("side");
  if (subject.vehicle) subject.vehicle = { ...subject.vehicle, owner_side: subject.side };
}

function againstSide(turn: Turn): Code | null {
  const side = turn.optional("side");
  return side === null || turn.setup.sides.some(({ id }) => id === side) ? null : "unknown_side";
}

/** The directory has already made the link, unless the tag is someone else's. */
export function linked(turn: Turn, subject: Subject): void {
  isLinked(turn, subject);
}

export function tagReplaced(turn: Turn, subject: Subject): void {
  const tag = turn.text("tag");
  if (!isLinked(turn, subject) || tag === subject.tag) return;
  subject.retired = [...subject.retired.filter((old) => old !== tag), subject.tag];
  subject.tag = tag;
  subject.number = numberOf(turn.state.directory, tag);
}

function isLinked(turn: Turn, subject: Subject): boolean {
  const [alias, owner] = linkEnds(turn.state.directory, turn.action);
  const objection = turn.state.directory.onRoster.has(alias) ? "tag_taken" : "link_beyond_role";
  return alias === owner || !turn.stoppedBy(objection, turn.state.subjects.get(alias) ?? subject);
}

/** A wait at the CCP that he left unfinished resumes. */
export function checkedIn(turn: Turn, subject: Subject): void {
  if (is(subject, "removed") && turn.stoppedBy("removed", subject)) return;
  subject.presence = "checked_in";
  subject.left_play = false;
  if (is(subject, "off_field") && subject.stay && subject.clock) {
    const due = waitEnds(turn.state.pauses, subject.clock);
    if (due === null || due > turn.at) become(turn, subject, "at_ccp", subject.clock, subject.stay);
  }
  if (is(subject, ...AWAY)) become(turn, subject, "in_play");
}

export function signedOut(turn: Turn, subject: Subject): void {
  subject.presence = isSignOut(turn.action) ? "signed_out" : "checked_in";
  subject.left_play = true;
  if (is(subject, "at_ccp")) become(turn, subject, "off_field", subject.clock, subject.stay);
  else if (!is(subject, "off_field", "removed")) become(turn, subject, "off_field");
}

export function withdrawn(turn: Turn, vehicle: Subject): void {
  if (!is(vehicle, ...AWAY)) become(turn, vehicle, "withdrawn");
}

export function ejected(turn: Turn, subject: Subject): void {
  if (is(subject, "removed") && subject.clock === null) return;
  const forTheDay = turn.text("scope") === "day";
  const clock = forTheDay ? turn.clock(endOfDay(turn.at, turn.setup.event.timezone) - turn.at) : null;
  become(turn, subject, "removed", clock, null, turn.optional("ground"));
}

export function ejectionLifted(turn: Turn, subject: Subject): void {
  if (is(subject, "removed")) become(turn, subject, subject.left_play ? "off_field" : "in_play");
}
