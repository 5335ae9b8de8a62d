import { useState } from "preact/hooks";
import type { Fault } from "../components/forms/answers";
import { FieldForm } from "../components/forms/field-form";
import type { Field } from "../fields/inputs";
import type { Game, OddsReply } from "./api";
import { useReadings } from "./storage";

export function settingFields(game: Game): Field[] {
  return game.settings.flatMap((each) =>
    each.type === "chart" || each.type === "by_side" ? [] : [{ ...each, required: false, default: each.value }],
  );
}

/** The gaps in the text that this situation rests on, with a control for each that the umpire can read otherwise. */
export function Readings({ game, met, fault }: { game: Game; met: OddsReply["readings"]; fault?: Fault }) {
  const [readings, setReadings] = useReadings(game);
  const [open, setOpen] = useState(false);
  const wrong = fault && { field: fault.field.replace("settings.", ""), problem: fault.problem };
  // A bad value left behind in another procedure must be within reach here too.
  const shown = !wrong || met.some(({ key }) => key === wrong.field) ? met : [...met, { key: wrong.field, text: "" }];
  if (shown.length === 0) return null;
  return (
    <details open={open || Boolean(wrong)} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Where the text is unclear ({shown.length})</summary>
      <ul class="list readings">
        {shown.map(({ key, text }) => (
          <li key={key} class="stack gap-2">
            <p>{text}</p>
            <FieldForm
              fields={settingFields(game).filter(({ name }) => name === key)}
              answers={readings}
              onChange={setReadings}
              fault={wrong?.field === key ? wrong : null}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
