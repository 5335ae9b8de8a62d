import { usePhone } from "../../app/hooks";
import { useRecord } from "../../app/record";
import { mayRecord } from "../../app/roles";
import { particulars } from "../../app/status-words";
import { type Picked, SubjectPicker } from "../../app/subject-picker";
import { nameOf } from "../../battle/directory";
import type { Subject, VehicleFacts } from "../../battle/state";
import { Button } from "../../ui/button";
import { Sheet } from "../../ui/sheet";
import { Toggle } from "../../ui/toggle";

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
        <p class="gate-who">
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

/** The two questions for a vehicle's owner. */
export function Consents({
  tag,
  facts: { capture_consent, projectile_consent },
}: {
  tag: string;
  facts: VehicleFacts;
}) {
  const record = useRecord();
  const answer = (change: object) =>
    record(
      { kind: "vehicle_registered", subject: tag, capture_consent, projectile_consent, ...change },
      "The owner's answer is recorded.",
    );
  return (
    <>
      <Toggle
        label="The owner allows capture"
        checked={capture_consent}
        onChange={(capture_consent) => answer({ capture_consent })}
      />
      <Toggle
        label="The owner allows projectiles"
        checked={projectile_consent}
        onChange={(projectile_consent) => answer({ projectile_consent })}
      />
    </>
  );
}
