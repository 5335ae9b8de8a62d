import type { Verdict } from "../../generated/rules";
import type { Rulebook } from "../../rules/book";

/** The outcomes that a referee can pick in place of the book's, and whether he may word another himself. */
export function overridesOf(book: Rulebook, ruling: string) {
  const { outcomes = [], own_words = true } = book.rulings.find(({ id }) => id === ruling) ?? {};
  return { outcomes, ownWords: own_words };
}

export function outcomeWords(book: Rulebook, ruling: string, outcome: string): string {
  return overridesOf(book, ruling).outcomes.find(([id]) => id === outcome)?.[1] ?? outcome;
}

/** Whether the book leaves the outcome to the referee. His answer is then not an override. */
export const isQuestion = ({ outcome }: Verdict) => outcome === "referee_decides";

/** The paragraph by which a verdict rests on a vehicle owner's word, which no referee can override. */
export function consentRuleOf({ consent_rules = [] }: Rulebook, verdict: Verdict): string | undefined {
  return isQuestion(verdict) ? undefined : verdict.working.find(({ rule }) => consent_rules.includes(rule))?.rule;
}
