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
import type { Desk } from "./desk";

interface StepProps {
  desk: Desk;
  who: Picked;
  /** The ids of what this scan recorded. */
  undo: string[];
}

export function UndoButton({ desk, who, undo }: StepProps) {
  if (!undo.length) return null;
  return <Button onClick={() => desk.note(who, undo.map(undoing), "Undone.")}>Undo</Button>;
}

export function Answers({ desk, question: { who, doubt, at } }: { desk: Desk; question: Question }) {
  const answer = (words: string, onClick: () => void) => (
    <Button tone="primary" onClick={onClick}>
      {words}
    </Button>
  );
  const casualty = () => desk.bookIn({ who, at, as: "casualty" });
  const noClock = (call: string) => () => desk.note(who, [], call, "No clock starts.");
  return (
    <div class="row">
      {doubt === "dead_again" && [answer("New casualty", casualty), answer("Still here", noClock("Still ready."))]}
      {doubt === "prisoner" && [
        answer("Casualty", casualty),
        answer("Prisoner", () => desk.bookIn({ who, at, as: "prisoner" })),
      ]}
      {doubt === "vehicle" && (
        <>
          {answer("Knocked out", casualty)}
          <AmmoRun desk={desk} who={who} first={[]} />
          <Button onClick={noClock("Carrying casualties.")}>Carrying men</Button>
        </>
      )}
    </div>
  );
}

export function Corrections({ desk, who, undo, man, stay }: StepProps & { man: Subject; stay: Stay }) {
  const phone = usePhone();
  const record = useRecord();
  const [backdating, setBackdating] = useState(false);
  useEffect(() => {
    desk.hold(backdating);
    return () => desk.hold(false);
  }, [backdating]);
  if (!mayRecord(phone, "arrived")) return null;

  const waiting = man.status === "at_ccp";
  const ours = stay.ccp === desk.ccp;
  const sendOut = async () =>
    (await record({ kind: "sent_out", subject: who.subject }, `${who.name} sent out.`)) && desk.close();
  return (
    <div class="row">
      {waiting && !man.vehicle && <Button onClick={() => desk.bookIn({ who, as: "prisoner" })}>Was a prisoner</Button>}
      {ours && <Button onClick={() => setBackdating(true)}>Came earlier</Button>}
      {waiting && undo.length > 0 && !man.vehicle ? (
        <AmmoRun desk={desk} who={who} first={undo.map(undoing)} />
      ) : (
        <Button onClick={sendOut}>Send out</Button>
      )}
      <UndoButton desk={desk} who={who} undo={undo.length || !ours ? undo : [stay.arrival]} />
      {backdating && (
        <EarlierSheet
          title="When did he arrive?"
          from={stay.arrived_at}
          onPick={(at) => desk.backdate(who, at)}
          onClose={() => setBackdating(false)}
        />
      )}
    </div>
  );
}

/** A runner is no casualty. If his side has guns on record, it matters which one he is fetching for. */
function AmmoRun({ desk, who, first }: { desk: Desk; who: Picked; first: Draft[] }) {
  const side = usePhone().setup.ccps.find(({ id }) => id === desk.ccp)?.side;
  const guns = useBattle().guns.filter((gun) => gun.side === side && gun.supply !== "unlimited");
  const [asking, setAsking] = useState(false);
  const run = (gun?: string) => {
    const draft = { kind: "ammo_run", subject: who.subject, label: who.label, ccp: desk.ccp, gun };
    desk.note(who, [...first, draft], "Ammunition run.", "No dead time. Straight back out.");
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

export function Remedies({ desk, who, undo, objection }: StepProps & { objection: Conflict }) {
  const phone = usePhone();
  const battle = useBattle();
  const side = phone.setup.ccps.find(({ id }) => id === desk.ccp)?.side;
  const lend = { kind: "side_changed", subject: who.subject, side, at: formatTime(objection.at) };
  const changeSide = () => desk.bookIn({ who, at: objection.at, first: [...undo.map(undoing), lend] });
  const allow = async () => {
    const settled = await save(phone, battle, [settlement(objection, "stand")]);
    if (settled) desk.show({ kind: "stay", who, again: false, undo: [...undo, ...settled.map(({ id }) => id)] });
  };
  return (
    <div class="row">
      {objection.code === "enemy_ccp" && <Button onClick={changeSide}>Wrong side on roster</Button>}
      {objection.code === "enemy_ccp" && isRefereesPhone(phone) && <Button onClick={allow}>Allow it</Button>}
      <UndoButton desk={desk} who={who} undo={undo} />
    </div>
  );
}
