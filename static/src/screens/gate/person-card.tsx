import { useMemo } from "preact/hooks";
import { type Kind, nameOf, type Subject } from "../../battle";
import { describeSubject, mayRecord, useBattle, usePhone } from "../../session";
import { Button } from "../../ui";
import type { Change } from "./change-sheet";
import { type ChecksOf, labelsOf, notesOf, owed } from "./checks";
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
  checksOf: ChecksOf;
  onChange: (change: Change) => void;
  onChecks: () => void;
}

/** The man or vehicle that was scanned last. */
export function PersonCard({ man, presence, checksOf, onChange, onChecks }: PersonCardProps) {
  const phone = usePhone();
  const [stranger, ejected] = [isUnregistered(man), man.status === "removed"];
  const battle = useBattle();
  const checks = useMemo(
    () => checksOf(phone.setup, battle, man),
    [phone.setup, man.id, man.role, battle.checks_met.length, phone.logVersion],
  );
  const [owing, notes] = [owed(checks), notesOf(phone.setup, man)];
  const button = (change: Change, words: string, kind: Kind) =>
    mayRecord(phone, kind) && (
      <Button small onClick={() => onChange(change)}>
        {words}
      </Button>
    );
  const hasMore = checks.length + notes.length > 0;
  return (
    <section
      class={`card stack gate-card${stranger || ejected || owing.length ? " gate-warning" : ""}`}
      aria-label="Last scan"
    >
      <p class="one-line">
        <strong>{nameOf(man)}</strong>
      </p>
      <div class="gate-owes">
        <div>
          <p class="one-line">
            <strong class="gate-presence">{ejected ? "Ejected" : PRESENCE[presence]}</strong>{" "}
            <span class="muted">{describeSubject(phone.setup, man)}</span>
          </p>
          {hasMore && (
            <p class="one-line">
              {owing.length > 0 && <strong class="gate-presence">Owes: {labelsOf(owing)}. </strong>}
              {notes.join(". ") || (!owing.length && "Owes nothing.")}
            </p>
          )}
        </div>
        {hasMore && (
          <Button small onClick={onChecks}>
            {checks.length ? "Checks" : "Notes"}
          </Button>
        )}
      </div>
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
