import { useMemo } from "preact/hooks";
import { askAboutClocks, describeServing, stillServing } from "../components/recording/carry-over";
import { activeActions } from "../components/recording/drafts";
import { useRecord } from "../components/recording/use-record";
import { MINUTE } from "../lib/time";
import { type Slot, useBattle, usePhone } from "../session";
import { Button } from "../ui";
import { useFrozenWhileListTouched } from "./frozen-banner";

const ANSWERS = ["clocks_carried", "clocks_cleared"];

/** For a scenario that another phone started without knowing that men were waiting. It asks until somebody answers. */
export default function CarryOverBanner({ earlier }: { earlier: Slot }) {
  const phone = usePhone();
  const battle = useBattle();
  const record = useRecord();
  const { scenario, starts_at } = battle;
  // An end of its own closed the clocks on purpose.
  const cutShort = (earlier.ended_at ?? starts_at) >= starts_at && starts_at <= battle.at && battle.ended_at === null;
  const [answered, records] = useMemo(() => {
    const answers = phone.actions.filter(({ kind }) => kind === "undone" || ANSWERS.includes(kind));
    const ofEarlier = phone.actions.filter((action) => action.scenario === earlier.id);
    return [activeActions(answers).some((action) => action.scenario === scenario), ofEarlier.length];
  }, [phone.logVersion, scenario, earlier.id]);
  // This replays the earlier scenario, so a scan does not repeat it.
  const serving = useMemo(
    () => (cutShort && !answered ? stillServing(phone, earlier.id, battle, starts_at) : []),
    [cutShort, answered, records, scenario, Math.floor(battle.at / MINUTE)],
  );
  const decide = async () => {
    const [answer] = (await askAboutClocks(phone, earlier.id, scenario, starts_at)) ?? [];
    if (answer)
      await record(answer, answer.kind === "clocks_carried" ? "They keep their times." : "All are back in play.");
  };
  return useFrozenWhileListTouched(
    serving.length > 0 && (
      <div class="spread banner banner-warning">
        <span>From the last scenario: {describeServing(serving)}. Keep their times?</span>
        <Button small tone="primary" onClick={decide}>
          Decide
        </Button>
      </div>
    ),
  );
}
