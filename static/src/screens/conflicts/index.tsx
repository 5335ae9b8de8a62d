import { type Conflict, find, isOfPlan, nameOf } from "../../battle";
import { settlement } from "../../battle/settlement";
import { useRecord } from "../../components/recording/use-record";
import { parseTime } from "../../fields/times";
import { describeAuthor, isRefereesPhone, useBattle, useClockTime, usePhone } from "../../session";
import { describeAction } from "../../session/action-text";
import { Button, RuleHint, Screen, useFrozenOnTouch } from "../../ui";
import { LogLine } from "../../ui/log-line";
import "./conflicts.css";

const MOST_SHOWN = 30;

export default function Conflicts() {
  const phone = usePhone();
  const { conflicts, notices } = useBattle();
  const open = [...conflicts, ...notices].sort((one, other) => other.at - one.at);
  const [shown, steady] = useFrozenOnTouch(open.slice(0, MOST_SHOWN));
  return (
    <Screen title={open.length ? `Conflicts (${open.length})` : "Conflicts"} back="#/log">
      {!shown.length && <p class="empty">No records disagree, among those that this phone has.</p>}
      {shown.length > 0 && !isRefereesPhone(phone) && (
        <p class="muted">A referee settles these. They hold nothing up.</p>
      )}
      <div class="stack" {...steady}>
        {shown.map((conflict) => (
          <ConflictCard
            key={`${conflict.action} ${conflict.code}`}
            conflict={conflict}
            settled={!open.some(({ action, code }) => action === conflict.action && code === conflict.code)}
          />
        ))}
      </div>
      {open.length > MOST_SHOWN && <p class="muted">Older ones follow as these are settled.</p>}
    </Screen>
  );
}

function ConflictCard({ conflict, settled }: { conflict: Conflict; settled: boolean }) {
  const phone = usePhone();
  const record = useRecord();
  const { message, next, rule, can_stand, against, action } = conflict;
  const man = find(useBattle(), conflict.subject ?? "");
  const about = man && message.includes(nameOf(man)) ? man.id : undefined;
  const settle = (decision: "stand" | "dismiss", words: string) => () => record(settlement(conflict, decision), words);
  return (
    <article class="card stack gap-2 conflict" aria-label={message}>
      <strong>{message}</strong>
      {against && against !== action && <ConflictRecord id={against} about={about} />}
      <ConflictRecord id={action} about={about} disputed />
      <RuleHint rule={rule} exact>
        {next}
      </RuleHint>
      {isRefereesPhone(phone) && (
        <div class="row">
          {can_stand && (
            <Button disabled={settled} onClick={settle("stand", "Settled: the record counts.")}>
              Make it count
            </Button>
          )}
          <Button disabled={settled} onClick={settle("dismiss", "Settled: nothing changes.")}>
            {can_stand ? "Leave it out" : "Noted"}
          </Button>
        </div>
      )}
    </article>
  );
}

/** `about` is the id of the man whom the conflict has already named. */
function ConflictRecord({ id, about, disputed }: { id: string; about?: string; disputed?: boolean }) {
  const phone = usePhone();
  const battle = useBattle();
  const time = useClockTime();
  const action = phone.actions.findLast((one) => one.id.toLowerCase() === id);
  // A phone that was a referee's still holds the plan's records.
  if (!action || (isOfPlan(action) && !isRefereesPhone(phone))) return null;
  const his = action.subject && find(battle, action.subject)?.id === about;
  return (
    <p class={disputed ? "conflict-record conflict-disputed" : "conflict-record"}>
      <LogLine
        time={time(parseTime(action.at))}
        words={describeAction(phone.setup, battle, action, his ? ["subject"] : [])}
        author={describeAuthor(phone, action.device)}
        mark={disputed ? "In question" : undefined}
      />
    </p>
  );
}
