/** Ejecting someone for the day or for the event. */

import { endOfDay } from "../../fields/times";
import { become, type Context, type Feature, is, type Subject } from "../core";

export const feature: Feature<"ejections"> = {
  effects: { ejected, ejection_lifted: ejectionLifted },
};

function ejected(context: Context<"ejected">, subject: Subject): void {
  if (is(subject, "removed") && subject.clock === null) return;
  const forTheDay = context.action.scope === "day";
  const clock = forTheDay ? context.clock(endOfDay(context.at, context.setup.event.timezone) - context.at) : null;
  become(context, subject, "removed", clock, null, context.action.ground ?? null);
}

function ejectionLifted(context: Context, subject: Subject): void {
  if (is(subject, "removed")) become(context, subject, subject.left_play ? "off_field" : "in_play");
}
