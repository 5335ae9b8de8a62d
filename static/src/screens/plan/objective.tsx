import { useState } from "preact/hooks";
import { isOpenTo, type Objective } from "../../battle";
import { changesOfHands } from "../../battle/score";
import { EarlierSheet } from "../../components/recording/earlier-sheet";
import { useRecord } from "../../components/recording/use-record";
import { formatTime } from "../../fields/times";
import { route } from "../../lib/router";
import { sideName, useBattle, useClockTime, usePhone } from "../../session";
import { describePoints } from "../../session/action-text";
import { describeRule } from "../../session/objective-text";
import { usePlan } from "../../session/use-plan";
import { Button, Icon, Screen, Section, Segmented } from "../../ui";
import { isMeantAgain } from "./repeats";
import { ScoreEntries } from "./score";

export function ObjectiveScreen({ id }: { id: string }) {
  const battle = useBattle();
  const time = useClockTime();
  const { setup } = usePhone();
  const objective = usePlan().objectives?.find((each) => each.id === id);
  const [at, setAt] = useState<number | null>(null);
  const [asking, setAsking] = useState(false);
  if (!objective) {
    return (
      <Screen title="Objective" back={route("plan")}>
        <p class="empty">This scenario's plan has no such objective.</p>
      </Screen>
    );
  }
  const changes = changesOfHands(battle).filter((each) => each.objective === id);
  return (
    <Screen title={objective.name} back={route("plan")}>
      <p class="plan-text">{describeRule(setup, battle, objective)}</p>
      {objective.kind !== "loss" && (
        <>
          <SideButtons objective={objective} at={at} onRecorded={() => setAt(null)} labelled />
          <Button pressed={at !== null} onClick={() => (at === null ? setAsking(true) : setAt(null))}>
            {at === null ? "It was earlier" : `At ${time(at)}. Now tap the side`}
          </Button>
        </>
      )}
      {changes.length > 0 && (
        <Section title="Who held it">
          <ul class="list">
            {changes.reverse().map((each) => (
              <li key={each.action} class="list-row">
                <strong>{time(each.at)}</strong> {each.side === null ? "Nobody" : sideName(setup, each.side)}
              </li>
            ))}
          </ul>
        </Section>
      )}
      <ScoreEntries of={id} />
      {asking && <EarlierSheet title="When was it?" from={battle.at} onPick={setAt} onClose={() => setAsking(false)} />}
    </Screen>
  );
}

export function ObjectiveCard({ objective }: { objective: Objective }) {
  const { setup } = usePhone();
  const battle = useBattle();
  return (
    <section class="card stack gap-1 objective-card" aria-label={objective.name}>
      <a class="inline gap-2 list-button" href={route("plan", "objective", objective.id)}>
        <span class="lines plan-text">
          <strong>{objective.name}</strong> <span class="muted">{describeRule(setup, battle, objective)}</span>
        </span>
        <Icon name="next" />
      </a>
      <SideButtons objective={objective} />
    </section>
  );
}

interface SideButtonsProps {
  objective: Objective;
  /** When it happened, if not now. */
  at?: number | null;
  labelled?: boolean;
  onRecorded?: () => void;
}

function SideButtons(props: SideButtonsProps) {
  return props.objective.kind === "deed" ? <DeedButtons {...props} /> : <HolderButtons {...props} />;
}

const backdated = (at?: number | null) => (at == null ? {} : { at: formatTime(at) });

/** A tap on the holder is recorded too: this phone may have missed that he lost it in between. */
function HolderButtons({ objective: { id, name }, at, labelled, onRecorded }: SideButtonsProps) {
  const { setup } = usePhone();
  const record = useRecord();
  const time = useClockTime();
  const held = changesOfHands(useBattle()).findLast(({ objective }) => objective === id);
  const holder = held?.side ?? null;
  const options = [...setup.sides, { id: null, name: "Nobody" }].map((side) => ({
    value: side.id,
    label: side.name,
    hint: held && side.id === holder ? `since ${time(held.at)}` : undefined,
  }));
  const take = async (side: string | null) => {
    const who = side === null ? "Nobody" : sideName(setup, side);
    const words =
      at == null ? `${who} ${side === holder ? "still " : ""}holds ${name}.` : `${who} held ${name} from ${time(at)}.`;
    const draft = { kind: "objective_taken", objective: id, side: side ?? undefined, ...backdated(at) } as const;
    if (await record(draft, words)) onRecorded?.();
  };
  const columns = options.length === 4 ? 2 : 3;
  return <Segmented label="Held by" hideLabel={!labelled} {...{ options, columns }} value={holder} onChange={take} />;
}

function DeedButtons({ objective, at, labelled, onRecorded }: SideButtonsProps) {
  const phone = usePhone();
  const battle = useBattle();
  const record = useRecord();
  const { id, name, points, times = 1 } = objective;
  const doneBy = (side: string) => battle.deeds.filter((each) => each.objective === id && each.side === side);
  const options = phone.setup.sides
    .filter((side) => isOpenTo(objective, side.id))
    .map((side) => ({ value: side.id, label: side.name, hint: `done ${doneBy(side.id).length} of ${times}` }));
  const achieve = async (side: string) => {
    const earlier = doneBy(side);
    // Once it is used up, the rules say no by themselves.
    if (earlier.length < times && !(await isMeantAgain(phone, earlier, at ?? battle.at))) return;
    const words = `${name}: ${describePoints(points)} for ${sideName(phone.setup, side)}.`;
    if (await record({ kind: "objective_achieved", objective: id, side, ...backdated(at) }, words)) onRecorded?.();
  };
  const columns = Math.min(2, options.length);
  return (
    <Segmented label="Achieved by" hideLabel={!labelled} {...{ options, columns }} value={null} onChange={achieve} />
  );
}
