import { useState } from "preact/hooks";
import { HOUR, lastTimeItWas, MINUTE } from "../../lib/time";
import { useClockTime, usePhone } from "../../session";
import { Button, Segmented, Sheet, TextField } from "../../ui";

const STEPS = [1, 2, 3, 5, 10, 15];
const FURTHEST_BACK = 12 * HOUR;

interface EarlierSheetProps {
  title: string;
  /** The moment that the steps count back from. */
  from: number;
  onPick: (at: number) => void;
  onClose: () => void;
}

/** Backdating: some minutes earlier in one tap, or a time from paper or the radio. */
export function EarlierSheet({ title, from, onPick, onClose }: EarlierSheetProps) {
  const phone = usePhone();
  const time = useClockTime();
  const [typed, setTyped] = useState("");
  const at = typed ? lastTimeItWas(typed, phone.now(), phone.setup.event.timezone) : null;
  // A slip of a few minutes into the future would otherwise be taken for yesterday.
  const usable = at !== null && phone.now() - at <= FURTHEST_BACK;
  const options = STEPS.map((minutes) => ({
    value: from - minutes * MINUTE,
    label: time(from - minutes * MINUTE),
    hint: `${minutes} min earlier`,
  }));
  const pick = (moment: number) => {
    onClose();
    onPick(moment);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <Segmented label="Minutes earlier" hideLabel columns={3} options={options} value={null} onChange={pick} />
      <TextField
        label="Or the time"
        kind="time"
        value={typed}
        onChange={setTyped}
        error={typed && !usable ? `It is only ${time(phone.now())}. Give a time in the last 12 hours.` : ""}
      />
      <Button tone="primary" disabled={!usable} onClick={() => at !== null && pick(at)}>
        Use this time
      </Button>
    </Sheet>
  );
}
