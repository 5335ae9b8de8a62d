import { nameOf, type Subject } from "../../battle";
import { useRecord } from "../../components/recording/use-record";
import { useBattle, usePhone } from "../../session";
import { Button, Sheet } from "../../ui";
import { checksOf } from "./check-marks";
import { type Check, notesOf, owed } from "./checks";

/** A man's checks and notes. Marking the last unmet check closes it, so the next scan needs no other tap. */
export function ChecksSheet({ man, onClose }: { man: Subject; onClose: () => void }) {
  const { setup } = usePhone();
  const record = useRecord();
  const checks = checksOf(setup, useBattle(), man);
  const left = owed(checks).length;
  const mark = async ({ label, token }: Check) => {
    if ((await record({ kind: "check_met", token }, `${label} is now met for ${nameOf(man)}.`)) && left === 1)
      onClose();
  };
  const undo = ({ label, records }: Check) =>
    record(
      records.map((action) => ({ kind: "undone", action })),
      `The mark on ${label} is undone for ${nameOf(man)}.`,
    );
  return (
    <Sheet title={left ? "Not yet met" : checks.length ? "All met" : "Notes"} onClose={onClose}>
      <strong>{nameOf(man)}</strong>
      {checks.map((check) => (
        <div key={check.token} class={`card spread gate-check${check.met ? "" : " gate-warning"}`}>
          <p class="lines">
            <strong>{check.label}</strong>{" "}
            <span class="gate-presence">{check.met ? "Met" : `Not met: ${check.text || "nothing on the list"}`}</span>
          </p>
          {!check.met && (
            <Button tone="primary" label={`Now met: ${check.label}`} onClick={() => mark(check)}>
              Now met
            </Button>
          )}
          {check.records.length > 0 && (
            <Button label={`Undo: ${check.label}`} onClick={() => undo(check)}>
              Undo
            </Button>
          )}
        </div>
      ))}
      {notesOf(setup, man).map((note) => (
        <p key={note}>{note}</p>
      ))}
      <Button onClick={onClose}>{left ? "Leave it owing" : "Done"}</Button>
    </Sheet>
  );
}
