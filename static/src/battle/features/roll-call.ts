/** Checking in and signing out, and incidents, which take a man out of play. */

import { become, type Context, checkIn, type Feature, is, isSignOut, type Subject } from "../core";

export const feature: Feature<"roll_call"> = {
  effects: { checked_in: checkIn, signed_out: signedOut, incident: signedOut, incident_closed() {} },
};

function signedOut(context: Context, subject: Subject): void {
  subject.presence = isSignOut(context.action) ? "signed_out" : "checked_in";
  subject.left_play = true;
  if (is(subject, "at_ccp")) become(context, subject, "off_field", subject.clock, subject.stay);
  else if (!is(subject, "off_field", "removed")) become(context, subject, "off_field");
}
