import type { VehicleFacts } from "../../battle";
import { Toggle } from "../../ui/toggle";
import { useRecord } from "../recording/use-record";

/** The two questions for a vehicle's owner. */
export function Consents({ tag, facts }: { tag: string; facts: VehicleFacts }) {
  const { capture_consent, projectile_consent } = facts;
  const record = useRecord();
  const answer = (change: { capture_consent?: boolean; projectile_consent?: boolean }) =>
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
