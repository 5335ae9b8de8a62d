import { nameOf } from "../../battle";
import { useBattle, useClockTime, usePhone } from "../../session";
import { Notice } from "../../ui";
import { lostClocks } from "./changes";

/** A late record, such as a pause, can stop a treatment or a hold from counting. Its card goes, so this says why. */
export function LostClocks() {
  const time = useClockTime();
  return lostClocks(usePhone(), useBattle()).map(({ man, conflict, pause }) => (
    <Notice key={conflict.action} tone="warning" title={`${nameOf(man)} has no clock.`} rule={conflict.rule} exact>
      <p>
        The one begun at {time(conflict.at)} does not count.{" "}
        {pause && `The pause at ${time(pause.since)} made the last treatment longer. `}
        {conflict.message} Start it again when you can, or ask a referee to make it count.
      </p>
    </Notice>
  ));
}
