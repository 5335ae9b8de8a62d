/** Runs one action's effect, if its subject is in a position to be affected. */

import { type Declaration, KINDS } from "../../generated/actions";
import { type Subject, UNREGISTERED_VEHICLE } from "../../generated/state";
import { find } from "./aliases";
import type { Context, SubjectEffect } from "./context";
import { shownPresent } from "./presence";
import { become, checkIn, subjectNamed } from "./statuses";
import { is } from "./subjects";

export function takeEffect(context: Context, effect: SubjectEffect): void {
  const { subject: name, label } = context.action;
  const kind = KINDS[context.action.kind];
  cancelSignOuts(context);
  if (!kind.target) (effect as (context: Context) => void)(context);
  else if (name != null) {
    const subject = subjectNamed(context, name);
    subject.name ||= label ?? null;
    if (kind.target === "anyone" || (isOnTheField(context, kind, subject) && fits(context, kind, subject))) {
      effect(context, subject);
    }
  }
}

function cancelSignOuts({ state, action }: Context): void {
  for (const name of shownPresent(action)) {
    const subject = find(state, name);
    if (subject?.presence === "signed_out") subject.presence = "checked_in";
  }
}

function isOnTheField(context: Context, { shows }: Declaration, subject: Subject): boolean {
  const { status } = subject;
  if (status === "out") {
    // Another scan at a CCP changes nothing, but its record holds the time that he was told.
    if (["arrived", "acknowledged"].includes(context.action.kind)) return true;
    context.stoppedBy(shows === "in_play" ? "out" : null, subject);
    return false;
  }
  if (status !== "off_field" && status !== "removed" && status !== "withdrawn") return true;
  if (shows !== "in_play" || (status !== "off_field" && context.stoppedBy(status, subject))) return false;
  if (status === "removed") become(context, subject, "in_play");
  checkIn(context, subject);
  return !subject.out;
}

/** A tag that nobody has registered becomes a vehicle when it is first treated as one. */
function fits(context: Context, { target }: Declaration, subject: Subject): boolean {
  const unregistered = subject.role === null && subject.vehicle === null;
  if (unregistered && target === "vehicle" && is(subject, "in_play", "ready")) subject.vehicle = UNREGISTERED_VEHICLE;
  if (target !== (subject.vehicle ? "man" : "vehicle")) return true;
  return !context.stoppedBy(subject.vehicle ? "not_a_man" : "not_a_vehicle", subject);
}
