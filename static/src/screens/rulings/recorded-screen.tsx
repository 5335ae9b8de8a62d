import { standingIn } from "../../app/drafts";
import { useBattle, useClockTime, usePhone, useRulebook } from "../../app/hooks";
import { useRecord } from "../../app/record";
import { describeAuthor, mayRecord } from "../../app/roles";
import { route } from "../../app/router";
import { sentence } from "../../forms/answers";
import { VerdictView } from "../../forms/verdict-view";
import { outcomeWords } from "../../judging/outcomes";
import { Override } from "../../judging/override";
import { type Overruling, overruling, verdictIn } from "../../judging/records";
import { Notice } from "../../ui/notice";
import { Screen } from "../../ui/screen";

/** A ruling as it was recorded, whatever the book says now. */
export function RecordedScreen({ id }: { id: string }) {
  const phone = usePhone();
  const record = useRecord();
  const clockTime = useClockTime();
  const book = useRulebook();
  const standing = useBattle().rulings.find(({ action }) => action === id);
  const action = phone.actions.find((each) => each.id === id && each.kind === "ruled");
  if (!action) {
    return (
      <Screen title="Recorded ruling" back={route("rulings")}>
        <p class="empty">This phone does not hold that ruling.</p>
      </Screen>
    );
  }
  const ruling = String(action.ruling);
  const verdict = verdictIn(action.verdict);
  const override = (own: Overruling) =>
    record(
      overruling(action, own, phone.actions, standingIn(phone.setup, phone.actions)),
      `Recorded: ${sentence(outcomeWords(book, ruling, own.outcome))}`,
    );
  return (
    <Screen title={book.rulings.find((each) => each.id === ruling)?.title ?? ruling} back={route("rulings")}>
      <p class="muted">
        Recorded at {clockTime(Date.parse(action.at))} by {describeAuthor(phone, action.device)}
      </p>
      {!standing && <Notice tone="warning">This was undone, or belongs to another scenario.</Notice>}
      {standing?.override && (
        <Notice tone="warning" title={`Referee's ruling: ${outcomeWords(book, ruling, standing.outcome)}`}>
          <p>Reason: {standing.override}</p>
          <p class="muted">The book's verdict is below.</p>
        </Notice>
      )}
      <div class="card">
        <VerdictView verdict={verdict} />
      </div>
      {standing && mayRecord(phone, "overruled") && (
        <Override
          key={`${standing.outcome} ${standing.override}`}
          ruling={ruling}
          verdict={verdict}
          standing={standing.outcome}
          onOverride={override}
        />
      )}
    </Screen>
  );
}
