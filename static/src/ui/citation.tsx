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
  return module ? `${module} ${paragraph.join(".")}`.trim() : rule;
}

/** A paragraph's name, which opens its entry in the reference. */
export function Citation({ rule, href = `#/reference/${encodeURIComponent(rule)}` }: { rule: string; href?: string }) {
  return (
    <a class="citation" href={href}>
      <span>{ruleName(rule)}</span>
    </a>
  );
}

export function RuleHint({ rule, children }: { rule: string; children: string }) {
  return (
    <p class="spread">
      <span class="muted">{children}</span>
      <Citation rule={rule} />
    </p>
  );
}
