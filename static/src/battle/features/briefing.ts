/** The briefing's announcements, and the Operations Officer's approval of the scenario. */

import type { Context, Feature } from "../core";

export const feature: Feature<"briefing"> = {
  effects: { announced, approved },
};

function announced(context: Context): void {
  context.state.announcements.push(context.at);
}

function approved(context: Context<"approved">): void {
  context.state.approved_by = context.action.by;
}
