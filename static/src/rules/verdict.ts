/** A ruling, and the verdict that it gives. */

import type { Field } from "../fields/inputs";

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
