import { useState } from "preact/hooks";
import { nameOf, type Subject } from "../../battle";
import { EarlierSheet } from "../../components/recording/earlier-sheet";
import { useRecord } from "../../components/recording/use-record";
import { route } from "../../lib/router";
import { sideSetting } from "../../rules/book";
import { describeAuthor, mayRecord, useBattle, useClockTime, usePhone, usePlayed } from "../../session";
import { Button, Countdown, Progress } from "../../ui";
import { backdateDrafts, startsClock } from "./changes";

type Step = [
  kind: "released" | "executed" | "treatment_broken" | "treatment_finished" | "walked",
  button: string,
  done: string,
];

const PRISONER_STEPS: Step[] = [
  ["released", "Release", "released. He owes no dead time"],
  ["executed", "Execute", "executed. He owes no dead time"],
];
const TREATMENT_STEPS: Step[] = [
  ["treatment_finished", "Finish", "is back in play"],
  ["treatment_broken", "Break off", "is no longer being treated, and gets no credit"],
];
const STEPS: Partial<Record<Subject["status"], Step[]>> = {
  prisoner: PRISONER_STEPS,
  release_due: PRISONER_STEPS,
  treating: TREATMENT_STEPS,
  down: [["walked", "Walks", "walks to the CCP"]],
};

export function ClockCard({ man }: { man: Subject }) {
  const phone = usePhone();
  const battle = useBattle();
  const record = useRecord();
  const time = useClockTime();
  const [asking, setAsking] = useState(false);
  const { status, due_at, clock } = man;
  const name = nameOf(man);
  const overdue = status === "release_due";
  const medic = battle.subjects.get(man.medic ?? "");
  const steps = (STEPS[status] ?? []).filter(([kind]) => mayRecord(phone, kind));
  const medics = usePlayed()("medics");
  const treatable = man.treatments < (sideSetting(battle.numbers, "treatments_per_life", man.side) ?? Infinity);
  const start = () => phone.actions.findLast(({ id }) => id === man.cause);
  const details = [
    status === "down" && medics && !treatable && "No treatment left",
    due_at !== null && `${overdue ? "Due at" : "Until"} ${time(due_at)}`,
    clock && due_at !== null && due_at > clock.since + clock.length && "later for a pause",
    medic &&
      `${medic.role === "soldier" ? "by" : "medic"} ${medic.name || medic.number ? nameOf(medic) : "with no tag"}`,
    man.cause_device !== phone.identity.device && `from ${describeAuthor(phone, man.cause_device)}`,
  ];

  const backdate = (at: number) => {
    const began = start();
    if (startsClock(began) || began?.kind === "hit")
      record(backdateDrafts(began, at), `${name}: the clock began at ${time(at)}.`);
  };
  return (
    <article class={`card stack gap-2 clock${overdue ? " clock-overdue" : ""}`} aria-label={name}>
      <a class="inline clock-head" href={route("log", man.id)}>
        <span class="lines">
          <strong>{name}</strong> <span class="muted">{details.filter(Boolean).join(" · ")}</span>
        </span>
        <span class="clock-left">
          {overdue && <strong>Release now </strong>}
          <span class="figure">{due_at === null ? "Paused" : <Countdown until={due_at} now={battle.at} />}</span>
        </span>
      </a>
      {clock && due_at !== null && !overdue && (
        <Progress done={clock.length - (due_at - battle.at)} of={clock.length} />
      )}
      {steps.length > 0 && (
        <div class="row">
          {status === "down" && medics && treatable && (
            <Button tone="primary" href={route("clocks", "treatment", man.id)}>
              Treat
            </Button>
          )}
          {steps.map(([kind, button, done]) => (
            <Button
              key={kind}
              tone={overdue && kind === "released" ? "primary" : "plain"}
              onClick={() => record({ kind, subject: man.tag }, `${name} ${done}.`)}
            >
              {button}
            </Button>
          ))}
          {clock && !overdue && (status !== "down" || start()?.kind === "hit") && (
            <Button onClick={() => setAsking(true)}>Earlier</Button>
          )}
        </div>
      )}
      {asking && clock && (
        <EarlierSheet
          title="When did it begin?"
          from={clock.since}
          onPick={backdate}
          onClose={() => setAsking(false)}
        />
      )}
    </article>
  );
}
