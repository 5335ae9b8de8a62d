// The buttons under a scan's result.
import { useEffect, useState } from "preact/hooks";
import { save, undoing } from "../../app/drafts";
import { EarlierSheet } from "../../app/earlier-sheet";
import { useBattle, usePhone } from "../../app/hooks";
import type { Picked } from "../../app/identify";
import { useRecord } from "../../app/record";
import { isRefereesPhone, mayRecord } from "../../app/roles";
import type { Draft } from "../../battle/actions";
import { settlement } from "../../battle/conflicts";
import type { Conflict, Stay, Subject } from "../../battle/state";
import { formatTime } from "../../battle/times";
import { Button } from "../../ui/button";
import { Menu } from "../../ui/menu";
import { Sheet } from "../../ui/sheet";
import type { Question } from "./arrival";
import type { Marshal } from "./marshal";

interface StepProps {
  marshal: Marshal;
  who: Picked;
  /** The ids of what this scan recorded. */
  undo: string[];
}

export function UndoButton({ marshal, who, undo }: StepProps) {
  if (!undo.length) return null;
  return <Button onClick={() => marshal.note(who, undo.map(undoing), "Undone.")}>Undo</Button>;
}

export function Answers({ marshal, question: { who, doubt, at } }: { marshal: Marshal; question: Question }) {
  const answer = (words: string, onClick: () => void) => (
    <Button tone="primary" onClick={onClick}>
      {words}
    </Button>
  );
  const casualty = () => marshal.bookIn({ who, at, as: "casualty" });
  const noClock = (call: string) => () => marshal.note(who, [], call, "No clock starts.");
  return (
    <div class="row">
      {doubt === "dead_again" && [answer("New casualty", casualty), answer("Still here", noClock("Still ready."))]}
      {doubt === "prisoner" && [
        answer("Casualty", casualty),
        answer("Prisoner", () => marshal.bookIn({ who, at, as: "prisoner" })),
      ]}
      {doubt === "vehicle" && (
        <>
          {answer("Knocked out", casualty)}
          <AmmoRun marshal={marshal} who={who} first={[]} />
          <Button onClick={noClock("Carrying casualties.")}>Carrying men</Button>
        </>
      )}
    </div>
  );
}

export function Corrections({ marshal, who, undo, man, stay }: StepProps & { man: Subject; stay: Stay }) {
  const phone = usePhone();
  const record = useRecord();
  const [backdating, setBackdating] = useState(false);
  useEffect(() => {
    marshal.hold(backdating);
    return () => marshal.hold(false);
  }, [backdating]);
  if (!mayRecord(phone, "arrived")) return null;

  const waiting = man.status === "at_ccp";
  const ours = stay.ccp === marshal.ccp;
  const sendOut = async () =>
    (await record({ kind: "sent_out", subject: who.subject }, `${who.name} sent out.`)) && marshal.close();
  return (
    <div class="row">
      {waiting && !man.vehicle && (
        <Button onClick={() => marshal.bookIn({ who, as: "prisoner" })}>Was a prisoner</Button>
      )}
      {ours && <Button onClick={() => setBackdating(true)}>Came earlier</Button>}
      {waiting && undo.length > 0 && !man.vehicle ? (
        <AmmoRun marshal={marshal} who={who} first={undo.map(undoing)} />
      ) : (
        <Button onClick={sendOut}>Send out</Button>
      )}
      <UndoButton marshal={marshal} who={who} undo={undo.length || !ours ? undo : [stay.arrival]} />
      {backdating && (
        <EarlierSheet
          title="When did he arrive?"
          from={stay.arrived_at}
          onPick={(at) => marshal.backdate(who, at)}
          onClose={() => setBackdating(false)}
        />
      )}
    </div>
  );
}

/** A runner is no casualty. If his side has guns on record, it matters which one he is fetching for. */
function AmmoRun({ marshal, who, first }: { marshal: Marshal; who: Picked; first: Draft[] }) {
  const guns = useBattle().guns.filter((gun) => gun.side === marshal.side && gun.supply !== "unlimited");
  const [asking, setAsking] = useState(false);
  const run = (gun?: string) => {
    const draft = { kind: "ammo_run", subject: who.subject, label: who.label, ccp: marshal.ccp, gun };
    marshal.note(who, [...first, draft], "Ammunition run.", "No dead time. Straight back out.");
  };
  const choices = [...guns, { id: undefined, name: "Another weapon" }];
  return (
    <>
      <Button onClick={() => (guns.length ? setAsking(true) : run())}>Ammo run</Button>
      {asking && (
        <Sheet title="For which gun?" onClose={() => setAsking(false)}>
          <Menu items={choices.map(({ id, name }) => ({ title: name, onClick: () => run(id) }))} />
        </Sheet>
      )}
    </>
  );
}

export function Remedies({ marshal, who, undo, objection }: StepProps & { objection: Conflict }) {
  const phone = usePhone();
  const battle = useBattle();
  const lend = { kind: "side_changed", subject: who.subject, side: marshal.side, at: formatTime(objection.at) };
  const changeSide = () => marshal.bookIn({ who, at: objection.at, first: [...undo.map(undoing), lend] });
  const allow = async () => {
    const settled = await save(phone, battle, [settlement(objection, "stand")]);
    if (settled) marshal.show({ kind: "stay", who, again: false, undo: [...undo, ...settled.map(({ id }) => id)] });
  };
  return (
    <div class="row">
      {objection.code === "enemy_ccp" && <Button onClick={changeSide}>Wrong side on roster</Button>}
      {objection.code === "enemy_ccp" && isRefereesPhone(phone) && <Button onClick={allow}>Allow it</Button>}
      <UndoButton marshal={marshal} who={who} undo={undo} />
    </div>
  );
}
