import { createContext } from "preact";
import { useContext } from "preact/hooks";
import "./citation.css";

const MODULES: Record<string, string> = {
  I: "Infantry",
  II: "Artillery",
  III: "Vehicles",
  IV: "Special Units",
  V: "Mines",
};

/** "Vehicles 5.3" for III.5.3: the printed book's body and index disagree on the numerals, but not on the names. */
export function ruleName(rule: string): string {
  const [numeral = "", ...paragraph] = rule.split(".");
  const module = MODULES[numeral];
  return typeof module === "string" && /^\d/.test(paragraph[0] ?? "0")
    ? `${module} ${paragraph.join(".")}`.trim()
    : rule;
}

/** The house rule that stands in for each paragraph of the book that a club has changed. */
export const HouseCitations = createContext<Record<string, string> | undefined>(undefined);

interface CitationProps {
  rule: string;
  /** For a verdict or an objection, which already cites a house rule if one decided it. */
  exact?: boolean;
  href?: string;
}

/** A paragraph's name, which opens its entry in the reference. */
export function Citation({ rule: given, exact, href }: CitationProps) {
  const house = useContext(HouseCitations);
  const rule = (!exact && house?.[given]) || given;
  return (
    <a class="citation" href={href ?? `#/reference/${encodeURIComponent(rule)}`}>
      <span>{ruleName(rule)}</span>
    </a>
  );
}

export function RuleHint({ children, ...cited }: CitationProps & { children: string }) {
  return (
    <p class="spread">
      <span class="muted">{children}</span>
      <Citation {...cited} />
    </p>
  );
}
