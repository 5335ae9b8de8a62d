import { sentence } from "../../components/forms/answers";
import { VerdictView } from "../../components/forms/verdict-view";
import { activeActions } from "../../components/recording/drafts";
import { useRecord } from "../../components/recording/use-record";
import { outcomeWords } from "../../components/rulings/outcomes";
import { Override } from "../../components/rulings/override";
import { type Overruling, overrideDrafts, readVerdict } from "../../components/rulings/records";
import { route } from "../../lib/router";
import { describeAuthor, mayRecord, useBattle, useClockTime, usePhone, useRulebook } from "../../session";
import { Notice, Screen } from "../../ui";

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
  const verdict = readVerdict(action.verdict);
  const override = (own: Overruling) =>
    record(
      overrideDrafts(action, own, phone.actions, activeActions(phone.actions)),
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
