import { useMemo, useState } from "preact/hooks";
import { find, nameOf, type Subject } from "../../battle";
import { showObjection } from "../../components/recording/objection";
import { showMessage } from "../../components/recording/undo-bar";
import { useRecord } from "../../components/recording/use-record";
import type { Picked } from "../../components/subjects/identify";
import { Strengths } from "../../components/subjects/strengths";
import { SubjectPicker } from "../../components/subjects/subject-picker";
import { go, route } from "../../lib/router";
import { lacksColumns } from "../../phone/kept-columns";
import { mayRecord, type RouteProps, useBattle, usePhone, useScenarioState } from "../../session";
import { lazy, Menu, Notice, Screen, Segmented, useWakeLock } from "../../ui";
import type { Change } from "./change-sheet";
import { type ChecksOf, labelsOf, owed } from "./checks";
import { presenceAtGate } from "./presence";
import "./gate.css";
import { isUnregistered, PersonCard } from "./person-card";

const ChangeSheet = lazy(async () => (await import("./change-sheet")).ChangeSheet);
const ChecksSheet = lazy(async () => (await import("./checks-sheet")).ChecksSheet);
const MoveUnit = lazy(async () => (await import("./move-unit")).MoveUnit);
const WalkOn = lazy(async () => (await import("./walk-on")).WalkOn);
/** Checks need the code that signs, which only an event that has them waits for. */
const GateWithChecks = lazy(async () => {
  const { checksOf } = await import("./check-marks");
  return () => <GateScreen checksOf={checksOf} />;
});

const JOBS = [
  { value: "checked_in", label: "Check in", done: "checked in" },
  { value: "signed_out", label: "Sign out", done: "signed out" },
  { value: "look_up", label: "Look up", done: null },
] as const;

export default function Gate({ path: [view, spare] }: RouteProps) {
  const hasChecks = usePhone().setup.columns?.some(({ kind }) => kind === "check");
  useWakeLock();
  if (view === "walk-on") return <WalkOn key={spare} spare={spare} />;
  if (view === "unit") return <MoveUnit />;
  return hasChecks ? <GateWithChecks /> : <GateScreen checksOf={() => []} />;
}

/** Anyone may have picked up a lost tag, and signing its owner out would take him off the roll call. */
async function isOwnerOfRetiredTag(man: Subject): Promise<boolean> {
  const reply = await showObjection({
    title: "A retired tag",
    message: `That tag was replaced. Its owner is now ${nameOf(man)}.`,
    next: "Check that he is this man, and keep the old tag.",
    answers: ["He is this man"],
  });
  return reply !== null;
}

function GateScreen({ checksOf }: { checksOf: ChecksOf }) {
  const phone = usePhone();
  const battle = useBattle();
  const record = useRecord();
  const [job, setJob] = useScenarioState<(typeof JOBS)[number]["value"]>("gate-job", "checked_in");
  const [last, setLast] = useScenarioState<string | null>("gate-last", null);
  const [change, setChange] = useState<Change | null>(null);
  const [checking, setChecking] = useScenarioState<string | null>("gate-checks", null);
  const man = last ? find(battle, last) : null;
  const presenceOf = (one: Subject) => presenceAtGate(one, battle, phone.actions);
  const presence = useMemo(() => man && presenceOf(man), [man?.id, man?.presence, man?.status, phone.logVersion]);
  // A spare tag that has just been handed over is still in front of the camera.
  const handedOut = job === "checked_in" && presence === job ? man?.tag : undefined;

  const pass = async ({ subject, name }: Picked) => {
    const known = find(battle, subject);
    const arriving = job === "checked_in";
    if (isUnregistered(known) && arriving && mayRecord(phone, "walk_on")) return go(route("gate", "walk-on", subject));
    setLast(subject);
    const done = JOBS.find(({ value }) => value === job)?.done;
    if (known?.status === "removed" && job !== "signed_out") return showMessage(`Ejected: ${name}. Fetch a referee.`);
    if (known?.retired.includes(subject) && !(await isOwnerOfRetiredTag(known))) return;
    if (job === "look_up") return showMessage(name);
    // He is checked in whatever he owes, because the roll call must know that he is on the site.
    const owing = known && arriving ? labelsOf(owed(checksOf(phone.setup, battle, known))) : "";
    const owes = owing && ` Owes: ${owing}.`;
    if (known && presenceOf(known) === job) return showMessage(`${name} is already ${done}.${owes}`);
    const recorded = await record({ kind: job, subject }, `${name} is ${done}.${owes}`);
    if (recorded) setChecking(owing ? subject : null);
    if (recorded && arriving && known?.vehicle && mayRecord(phone, "vehicle_registered")) setChange("consents");
  };
  const [prompt, nobody] = phone.local
    ? ["Type his number.", "That number is nobody's yet."]
    : ["Scan a tag, or type its number.", "That tag is nobody's yet."];
  const extras = [
    {
      title: "Walk-on",
      hint: phone.local ? "Give him a free number" : "Hand over any spare tag",
      href: "#/gate/walk-on",
    },
    { title: "Move a unit", hint: "Lend it to another side", href: "#/gate/unit" },
  ];
  return (
    <Screen title="Gate">
      <div class="gate-jobs">
        <Segmented label="Job" hideLabel options={JOBS} value={job} onChange={setJob} />
      </div>
      {lacksColumns(phone.setup, phone.identity.role, "check") && (
        <Notice tone="warning" title="This phone cannot show who owes what until it syncs." />
      )}
      <div class={phone.setup.columns?.some(({ kind }) => kind !== "contact") ? "gate-with-checks" : undefined}>
        {man && presence ? (
          <PersonCard
            checksOf={checksOf}
            man={man}
            presence={presence}
            onChange={setChange}
            onChecks={() => setChecking(last)}
          />
        ) : (
          <p class="empty gate-card">{last ? nobody : prompt}</p>
        )}
      </div>
      {man && checking === last ? (
        <ChecksSheet man={man} onClose={() => setChecking(null)} />
      ) : man && change ? (
        <ChangeSheet man={man} change={change} onClose={() => setChange(null)} />
      ) : (
        <SubjectPicker of="anyone" untagged={false} ignore={handedOut} onPick={pass} />
      )}
      {mayRecord(phone, "walk_on") && <Menu items={extras} />}
      {phone.setup.column_kinds?.includes("check") && !mayRecord(phone, "check_met") && (
        <p class="muted">Only a gate phone shows what a man still owes.</p>
      )}
      <Strengths />
    </Screen>
  );
}
