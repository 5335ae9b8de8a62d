import type { VehicleFacts } from "../../battle";
import { Notice } from "../../ui";
import { isThrown } from "./engagement";

/** The owner's recorded answers. This screen shows them, but cannot change them. */
export function OwnersAnswers({ facts, weapon }: { facts: VehicleFacts; weapon: string }) {
  const { projectile_consent, capture_consent } = facts;
  const word = (consent: boolean) => (consent ? "allows" : "refuses");
  const answers = `Owner ${word(projectile_consent)} projectiles, ${word(capture_consent)} capture.`;
  return isThrown(weapon) && !projectile_consent ? (
    <Notice tone="warning" title="Throw or launch nothing at it" rule="III.1.5">
      <p>{answers}</p>
    </Notice>
  ) : (
    <p class="muted kill-consents">{answers}</p>
  );
}
