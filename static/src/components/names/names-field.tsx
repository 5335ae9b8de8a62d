import { useState } from "preact/hooks";
import type { Side } from "../../battle";
import { counted } from "../../lib/counted";
import { Button, Notice, TextField } from "../../ui";
import type { PastedNames } from "./pasted-names";

const FIRST_SHOWN = 8;

interface NamesFieldProps {
  text: string;
  onChange: (text: string) => void;
  /** What `readPastedNames` made of the text. */
  read: PastedNames;
  sides: readonly Side[];
}

/** A box to paste names into, above what was understood. */
export function NamesField({ text, onChange, read: { people, remarks }, sides }: NamesFieldProps) {
  const [all, showAll] = useState(false);
  const example = sides[0]?.name;
  const counts = [...sides, { id: null, name: "No side" }].flatMap(({ id, name }) => {
    const { length } = people.filter(({ side }) => side === id);
    return length ? `${name} ${length}` : [];
  });
  return (
    <>
      <TextField
        label="List of names"
        kind="lines"
        hint={`One man a line, with his number, unit or side if you like. A line that says only “${example}” gives that side to those below it.`}
        placeholder={`${example}\n12 Tom Hale, Easy Company`}
        value={text}
        onChange={onChange}
      />
      {remarks.length > 0 && (
        <Notice tone="warning">
          {remarks.slice(0, all ? undefined : FIRST_SHOWN).map((remark, place) => (
            <p key={place}>{remark}</p>
          ))}
        </Notice>
      )}
      {people.length > 0 && (
        <section class="stack gap-2" aria-label="Understood">
          <p>
            <strong>{counted(people.length, "name")}.</strong> {counts.join(", ")}.
          </p>
          <ul class="list">
            {people.slice(0, all ? undefined : FIRST_SHOWN).map(({ number, name, side, unit, role }) => (
              <li key={number} class="lines list-row">
                <strong>
                  {number} {name}
                </strong>{" "}
                <span class="muted">
                  {[sides.find(({ id }) => id === side)?.name ?? "No side", unit, role === "medic" && role]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {Math.max(people.length, remarks.length) > FIRST_SHOWN && (
        <Button small tone="quiet" onClick={() => showAll(!all)}>
          {all ? "Show fewer" : "Show all"}
        </Button>
      )}
    </>
  );
}
