/** Rulings that a referee has recorded, and his overrides of them. */

import { type Context, type Feature, subjectNamed } from "../core";
import { noteCall } from "./vehicles";

export const feature: Feature<"rulings"> = {
  effects: { ruled, overruled },
};

function ruled(context: Context<"ruled">): void {
  const { verdict } = context.action;
  const override = context.action.override ?? null;
  const outcome = (override === null ? null : context.action.outcome) ?? text(verdict.outcome);
  const call = text(verdict.call);
  context.state.rulings.push({
    action: context.id,
    at: context.at,
    ruling: context.action.ruling,
    outcome,
    call,
    override,
  });
  const subject = context.action.subject ? subjectNamed(context, context.action.subject) : null;
  if (subject?.vehicle && ["kill", "driven_off", "no_effect"].includes(outcome)) noteCall(context, subject, outcome);
}

function overruled(context: Context<"overruled">): void {
  const ruling = context.state.rulings.find(({ action }) => action === context.action.action.toLowerCase());
  if (ruling) Object.assign(ruling, { outcome: context.action.outcome, override: context.action.reason });
}

function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}
