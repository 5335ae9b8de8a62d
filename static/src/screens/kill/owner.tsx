import type { VehicleFacts } from "../../battle/state";
import { Notice } from "../../ui/notice";

/** The owner's answers are only ever shown here, never asked for. */
export function Consents({ facts }: { facts: VehicleFacts }) {
  return (
    <Notice tone={facts.projectile_consent ? "plain" : "warning"} rule="III.1.5">
      <p class="kill-consents">
        <strong>{facts.projectile_consent ? "Owner allows projectiles." : "Owner refuses projectiles."}</strong>{" "}
        {facts.capture_consent ? "Capture allowed." : "No capture."}
      </p>
    </Notice>
  );
}
