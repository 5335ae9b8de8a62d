import "./controls.css";

/** What is wrong with a field or, failing that, its hint. */
export function FieldNote({ id, hint, error }: { id?: string; hint?: string; error?: string }) {
  return error || hint ? (
    <p id={id} class={error ? "field-error" : "muted"}>
      {error || hint}
    </p>
  ) : null;
}
