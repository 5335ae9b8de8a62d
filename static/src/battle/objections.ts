/** What is said when a rule objects. The sentences stand once, in objections.py, and come with the setup. */

export type Code = string;

export interface Objection {
  rule: string;
  message: string;
  next: string;
  /** Whether a referee's override beats it. */
  can_stand: boolean;
}

/** An app can be newer than the setup that it holds, until it next meets the server. */
export const UNWORDED: Objection = {
  rule: "I.0",
  message: "The rules forbid this.",
  next: "Ask a referee.",
  can_stand: false,
};

/** An objection to an ejected man cites the paragraph of its ground, where that has its own. */
export const EJECTED_UNDER: Record<string, string> = { vehicle_abuse: "III.1.7", false_answer: "IV.3.5.2" };
