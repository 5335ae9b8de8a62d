import { type Kind, nameOf, type Subject } from "../../battle";
import { describeSubject, mayRecord, usePhone } from "../../session";
import { Button } from "../../ui";
import type { Change } from "./change-sheet";
import type { GatePresence } from "./presence";

const PRESENCE = {
  expected: "Not checked in",
  checked_in: "Checked in",
  signed_out: "Signed out",
  off_field: "Off the field",
};

export const isUnregistered = (man: Subject | null) => !man?.role && !man?.vehicle;

interface PersonCardProps {
  man: Subject;
  presence: GatePresence;
  onChange: (change: Change) => void;
}

/** The man or vehicle that was scanned last. */
export function PersonCard({ man, presence, onChange }: PersonCardProps) {
  const phone = usePhone();
  const [stranger, ejected] = [isUnregistered(man), man.status === "removed"];
  const button = (change: Change, words: string, kind: Kind) =>
    mayRecord(phone, kind) && (
      <Button small onClick={() => onChange(change)}>
        {words}
      </Button>
    );
  return (
    <section class={`card stack gate-card${stranger || ejected ? " gate-warning" : ""}`} aria-label="Last scan">
      <p class="one-line">
        <strong>{nameOf(man)}</strong>
      </p>
      <p class="one-line">
        <strong class="gate-presence">{ejected ? "Ejected" : PRESENCE[presence]}</strong>{" "}
        <span class="muted">{describeSubject(phone.setup, man)}</span>
      </p>
      {stranger ? (
        <span>Not on the roster. Check the number.</span>
      ) : (
        <div class="row">
          {button("tag", "Replace tag", "tag_replaced")}
          {button("side", "Change side", "side_changed")}
          {man.vehicle && button("consents", "Consents", "vehicle_registered")}
        </div>
      )}
    </section>
  );
}
