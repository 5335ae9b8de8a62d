/** A ruling, and the verdict that it gives. */

import type { Field } from "../fields/inputs";

/** One line of working, and the paragraph that it rests on. */
export interface Step {
  rule: string;
  text: string;
}

export interface Verdict {
  outcome: string;
  /** The sentence to shout. */
  call: string;
  figures: Record<string, number>;
  working: Step[];
  /** Where the result rests on our reading or on a scenario's change. */
  notes: string[];
}

export interface RulingDescription {
  id: string;
  title: string;
  rule: string;
  fields: Field[];
  /** What a referee can pick with one tap in place of the book's outcome. */
  outcomes?: [outcome: string, label: string][];
  /** False if he may give no other. */
  own_words?: boolean;
}
