/** Plays each day that `days.py` asks for, and reports its tally. A day that fails ends the process. */
import { callBackend } from "./bridge";
import { playDay } from "./day";
import "./quick-clone";

for (let tally = {}; ; ) {
  const { seed, full } = callBackend({ do: "report", tally }).answer;
  callBackend({ do: "empty", now: 0 });
  tally = await playDay(seed, full);
}
