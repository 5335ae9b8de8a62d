import { counted } from "../../lib/counted";
import type { Receipt } from "../../phone/relay/receiving";
import { Notice } from "../../ui";
import { StayedBehind } from "./stayed-behind";

const SETUP_WARNINGS = {
  not_enclosed:
    "The other phone has a newer roster or scenario. Scan again with “With the roster and scenarios” ticked.",
  damaged: "The roster that came with these records is damaged, so this phone kept its own.",
};

export interface Collected {
  receipt: Receipt;
  /** How many confidential records came only in their public form. */
  behind: number;
}

export function ReceiptCard({ receipt: { fresh, known, refused, setup }, behind }: Collected) {
  return (
    <>
      <div class="card stack" role="status">
        <strong class="relay-total">{fresh ? `Collected ${counted(fresh, "record")}` : "No new records"}</strong>
        {known > 0 && <p>This phone already had {counted(known, "record")}.</p>}
        {setup === "taken" && <p>The roster and scenarios are updated.</p>}
        {fresh > 0 && (
          <p class="muted">
            {behind
              ? "They count on this phone now."
              : "They count now, and go to the server when this phone reaches it."}
            {behind > 0 && fresh > behind && ` All but ${behind} go to the server when this phone reaches it.`}
          </p>
        )}
      </div>
      <StayedBehind count={behind} />
      {refused > 0 && (
        <Notice tone="warning" title={`Left out ${counted(refused, "record")}`}>
          Damaged, or beyond the author's role.
        </Notice>
      )}
      {(setup === "not_enclosed" || setup === "damaged") && <Notice tone="warning">{SETUP_WARNINGS[setup]}</Notice>}
    </>
  );
}
