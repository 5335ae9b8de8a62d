import { Consents } from "../../app/consents";
import { usePhone } from "../../app/hooks";
import type { Picked } from "../../app/identify";
import { useRecord } from "../../app/record";
import { mayRecord } from "../../app/roles";
import { particulars } from "../../app/status-words";
import { SubjectPicker } from "../../app/subject-picker";
import { nameOf } from "../../battle/directory";
import type { Subject } from "../../battle/state";
import { Button } from "../../ui/button";
import { Sheet } from "../../ui/sheet";

const PRESENCE = { expected: "Not checked in", checked_in: "Checked in", signed_out: "Signed out" };

interface PersonCardProps {
  man: Subject;
  replacing: boolean;
  onReplacing: (replacing: boolean) => void;
}

export function PersonCard({ man, replacing, onReplacing }: PersonCardProps) {
  const phone = usePhone();
  const record = useRecord();
  const name = nameOf(man);
  const replace = async (spare: Picked) => {
    const words = `${man.name ?? name} has a new tag. The old one is retired.`;
    if (await record({ kind: "tag_replaced", subject: man.tag, tag: spare.subject }, words)) onReplacing(false);
  };
  const move = (side: string, to: string) =>
    record({ kind: "side_changed", subject: man.tag, side }, `${name} is now ${to}.`);
  return (
    <section class="card stack gate-card" aria-label="Last scan">
      <div class="spread">
        <p class="lines">
          <strong>{name}</strong> <span class="muted">{particulars(phone.setup, man)}</span>
        </p>
        <strong class="gate-presence">{man.status === "removed" ? "Ejected" : PRESENCE[man.presence]}</strong>
      </div>
      {mayRecord(phone, "tag_replaced") && (
        <div class="row">
          <Button small onClick={() => onReplacing(true)}>
            Replace tag
          </Button>
          {phone.setup.sides
            .filter(({ id }) => id !== man.side)
            .map(({ id, name: to }) => (
              <Button small key={id} onClick={() => move(id, to)}>
                Move to {to}
              </Button>
            ))}
        </div>
      )}
      {man.vehicle && mayRecord(phone, "vehicle_registered") && <Consents tag={man.tag} facts={man.vehicle} />}
      {replacing && (
        <Sheet title="Which spare tag?" onClose={() => onReplacing(false)}>
          <SubjectPicker of="spares" ignore={man.tag} onPick={replace} />
        </Sheet>
      )}
    </section>
  );
}
