import type { Verdict } from "../rules/verdict";

/** The outcomes that a referee can pick with one tap in place of the book's. For any other he uses his own words. */
export const OUTCOMES: Record<string, Record<string, string>> = {
  "close-assault": { attacker_wins: "Attack wins", defender_wins: "Defence holds" },
  "area-fire": { effective: "Effective", not_effective: "Not effective" },
  "vehicle-kill": { kill: "Kill", driven_off: "Driven off", no_effect: "No effect" },
};

const CONSENT_RULES = ["III.1.3", "III.1.5"];

export function outcomeWords(ruling: string, outcome: string): string {
  return Object.entries(OUTCOMES[ruling] ?? {}).find(([name]) => name === outcome)?.[1] ?? outcome;
}

/** The book leaves it to the referee, so his answer overrides nothing. */
export const isQuestion = ({ outcome }: Verdict) => outcome === "referee_decides";

/** The paragraph by which a verdict rests on a vehicle owner's word, which no referee can override. */
export function consentBehind(verdict: Verdict): string | undefined {
  return isQuestion(verdict) ? undefined : verdict.working.find(({ rule }) => CONSENT_RULES.includes(rule))?.rule;
}
