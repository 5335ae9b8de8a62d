import type { Minefield } from "../battle";
import { counted } from "../lib/counted";
import { inUnits } from "../rules/units";
import { usePhone, useScenario } from "../session";
import { Button } from "../ui";
import { useRecord } from "./recording/use-record";

export function stillOut({ taped, tape_recovered, tape_yd, mines, mines_recovered }: Minefield, unit: string): string {
  if (taped) return tape_recovered ? "tape recovered" : `${tape_yd} ${unit} of tape out`;
  return `${mines_recovered} of ${counted(mines, "mine")} recovered`;
}

/** Counts a field's mines and tape back in. Give `scenario` if the field may not be of the one on show. */
export function Recovery({ field, scenario }: { field: Minefield; scenario?: string }) {
  const record = useRecord();
  const shown = useScenario().id;
  const unit = inUnits("yd", usePhone().battle(scenario ?? shown).numbers);
  const left = field.mines - field.mines_recovered;
  const recover = (found: { mines?: number; tape?: boolean }, said: string) =>
    record({ kind: "mines_recovered", scenario, field: field.id, ...found }, said);
  return (
    <>
      <p>
        Laid by {field.layer}: <strong>{stillOut(field, unit)}</strong>.{left > 0 && " Count spent ones too."}
      </p>
      {field.taped && !field.tape_recovered && (
        <Button onClick={() => recover({ tape: true }, "The tape is recovered.")}>The tape is in</Button>
      )}
      {left > 0 && (
        <div class="row">
          <Button onClick={() => recover({ mines: 1 }, `Recovered. ${left - 1} still out.`)}>One mine is in</Button>
          <Button onClick={() => recover({ mines: left }, "All are recovered.")}>All are in</Button>
        </div>
      )}
    </>
  );
}
