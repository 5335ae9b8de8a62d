import { useLayoutEffect, useRef } from "preact/hooks";
import { find } from "../../battle";
import { describeSubject, useBattle, usePhone } from "../../session";
import { Button, Citation, Icon, lazy } from "../../ui";
import { type Outcome as Result, wordsFor } from "./arrival";
import type { Marshal } from "./marshal";
import { Answers, Corrections, RefusalActions, UndoButton } from "./next-steps";
import "./outcome.css";
import { hasLivesOrGroups } from "./queue";

const ScanExtras = lazy(async () => (await import("./lives-and-groups")).ScanExtras);

/** The result of a scan, large enough to read aloud at arm's length. It replaces the board for a while. */
export function Outcome({ marshal, outcome }: { marshal: Marshal; outcome: Result }) {
  const { setup } = usePhone();
  const battle = useBattle();
  const { who } = outcome;
  const man = who ? find(battle, who.subject) : null;
  const { call, time, lives, note, tone } = wordsFor(outcome, man, setup, battle, marshal.ccp);
  const section = useRef<HTMLElement>(null);
  // The time and its buttons come clear of the keys. The camera stays in view above them, if there is room.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    section.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  return (
    <section class={`stack gap-2 outcome outcome-${tone}`} aria-label="Last scan" ref={section}>
      <div class="outcome-face">
        <div class="spread">
          <h2 class="outcome-who">
            <span>{who?.name ?? "Not booked in"}</span> <small>{man && describeSubject(setup, man)}</small>
          </h2>
          <Button small tone="quiet" label="Back to the board" onClick={marshal.close}>
            <Icon name="close" />
          </Button>
        </div>
        <div class="stack gap-1 outcome-words">
          <p class="outcome-call">
            {call} {time && <span class="outcome-time">{time}</span>}
          </p>
          {lives && <p class="outcome-call">{lives}</p>}
          {outcome.kind === "stay" && man && (man.out || hasLivesOrGroups(battle, man.side)) && (
            <ScanExtras man={man} scan={outcome.opened ? null : outcome} />
          )}
          {note && <p>{note}</p>}
          {outcome.kind === "refused" && <Citation rule={outcome.objection.rule} exact />}
        </div>
      </div>
      {outcome.kind === "question" && <Answers marshal={marshal} question={outcome} />}
      {outcome.kind === "refused" && (
        <RefusalActions marshal={marshal} outcome={outcome} objection={outcome.objection} />
      )}
      {outcome.kind === "stay" && man?.stay && (
        <Corrections marshal={marshal} man={man} stay={man.stay} outcome={outcome} />
      )}
      {outcome.kind === "said" && <UndoButton marshal={marshal} outcome={outcome} />}
    </section>
  );
}

/** Questions that a later scan replaced on screen before they were answered. */
export function Unanswered({ marshal }: { marshal: Marshal }) {
  const onShow = marshal.outcome?.kind === "question" ? marshal.outcome.who.subject : null;
  const open = marshal.questions.filter(({ who }) => who.subject !== onShow);
  const [first] = open;
  if (!first) return null;
  return (
    <button class="inline gap-2 unanswered" type="button" onClick={() => marshal.show(first)}>
      <strong>{open.length === 1 ? "To answer:" : `${open.length} to answer:`}</strong>{" "}
      <span class="one-line unanswered-name">{first.who.name}</span>
      <Icon name="next" />
    </button>
  );
}
