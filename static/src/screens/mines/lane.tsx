import { useState } from "preact/hooks";
import { type Clearer, type Lane, type Minefield, nameOf, type State } from "../../battle";
import { optionsOf } from "../../components/recording/record-form";
import { useRecord } from "../../components/recording/use-record";
import { withoutTag } from "../../components/subjects/by-name";
import type { Picked } from "../../components/subjects/identify";
import { PickButton, subjectFields } from "../../components/subjects/pick-button";
import { route } from "../../lib/router";
import { duration } from "../../lib/time";
import { useBattle, useClockTime } from "../../session";
import { Button, Citation, Countdown, Progress, Screen, Segmented } from "../../ui";
import { StatusCard } from "../../ui/status-card";
import { Ordnance } from "./ordnance";
import { Picture, progressOf } from "./picture";

const MEANS = { hand: "By hand", small_arms: "Small arms", heavy: "Heavy fire", bangalore: "Torpedo" };
const RULES = { hand: "V.2.1", small_arms: "V.2.1(4)", heavy: "V.2.1(4)", bangalore: "V.2.1(3)" };
const METHODS = { detector: "Detector", probing: "Prober" };

export function laneWords(battle: State, field: Minefield, lane: Lane): string {
  if (lane.open) return "Open since";
  if (lane.opens_at !== null) return "Opens at";
  if (!field.taped) return "No set time among real mines";
  return lane.clearers.length && battle.paused ? "Stopped for the pause" : "Nobody is clearing";
}

export function LaneScreen({ field, lane }: { field: Minefield; lane: Lane }) {
  const battle = useBattle();
  const record = useRecord();
  const clockTime = useClockTime();
  const toGo = !lane.open && lane.opens_at !== null && `${duration(lane.opens_at - battle.at)} to go`;
  return (
    <Screen title={`Lane through ${field.name}`} back={route("mines", field.id)}>
      <StatusCard
        title={laneWords(battle, field, lane)}
        detail={
          lane.open ? (
            "Mark it with tape, string, flags or signs."
          ) : (
            <>
              {progressOf(lane)} <br /> {toGo}
            </>
          )
        }
        figure={lane.opens_at === null ? undefined : clockTime(lane.opens_at)}
        rule={lane.open ? "V.2.2" : undefined}
      >
        <Picture field={field} lanes={[lane]} />
        {!lane.open && !field.taped && (
          <Button onClick={() => record({ kind: "lane_opened", lane: lane.id }, "The lane is open.")}>
            They are through
          </Button>
        )}
      </StatusCard>
      {!lane.open && <Work lane={lane} />}
    </Screen>
  );
}

/** One means at a time, so that the picture stays in view. They all count together. */
function Work({ lane }: { lane: Lane }) {
  const [means, setMeans] = useState<keyof typeof MEANS>("hand");
  return (
    <>
      <Segmented label="Clear by" hideLabel options={optionsOf(MEANS)} value={means} onChange={setMeans} />
      {means === "hand" ? <Clearers lane={lane} /> : <Ordnance lane={lane} means={means} />}
      <p>
        <Citation rule={RULES[means]} />
      </p>
    </>
  );
}

function Clearers({ lane }: { lane: Lane }) {
  const battle = useBattle();
  const record = useRecord();
  const join = (who: Picked, method: Clearer["method"]) =>
    record({ kind: "clearer_joined", ...subjectFields(who), lane: lane.id, method }, `${who.name} is clearing.`);
  return (
    <>
      <div class="row">
        <Button tone="primary" onClick={() => join(withoutTag(battle, METHODS.detector), "detector")}>
          Add a detector
        </Button>
        <Button tone="primary" onClick={() => join(withoutTag(battle, METHODS.probing), "probing")}>
          Add a prober
        </Button>
      </div>
      <ul class="list">
        {lane.clearers.map((clearer) => (
          <ClearerRow key={clearer.subject} clearer={clearer} />
        ))}
      </ul>
      <div class="row">
        <PickButton question="Who has the detector?" untagged={false} onPick={(who) => join(who, "detector")}>
          Detector by tag
        </PickButton>
        <PickButton question="Who is probing?" untagged={false} onPick={(who) => join(who, "probing")}>
          Prober by tag
        </PickButton>
      </div>
    </>
  );
}

function ClearerRow({ clearer: { subject, method, due_at, clock } }: { clearer: Clearer }) {
  const { subjects, at } = useBattle();
  const record = useRecord();
  const man = subjects.get(subject);
  const name = man ? nameOf(man) : subject;
  const button = (words: string, kind: "hit" | "clearer_left", said: string) => (
    <Button
      label={`${words}: ${name}`}
      onClick={() => record({ kind, subject: man?.tag ?? subject }, `${name} ${said}.`)}
    >
      {words}
    </Button>
  );
  return (
    <li class="inline gap-2 mine-clearer">
      <div class="stack gap-1">
        <p>
          <strong>{name}</strong>{" "}
          <span class="muted">
            {due_at === null ? METHODS[method] : "Next square in "}
            {due_at !== null && <Countdown until={due_at} now={at} />}
          </span>
        </p>
        {due_at !== null && <Progress done={clock.length - (due_at - at)} of={clock.length} />}
      </div>
      {button("Stop", "clearer_left", "has left the lane")}
      {button("Hit", "hit", "is hit")}
    </li>
  );
}
