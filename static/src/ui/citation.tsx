import "./citation.css";

/** A paragraph's number, which opens its entry in the reference. */
export function Citation({ rule, href = `#/reference/${encodeURIComponent(rule)}` }: { rule: string; href?: string }) {
  return (
    <a class="citation" href={href} aria-label={`Rule ${rule}`}>
      <span>{rule}</span>
    </a>
  );
}
