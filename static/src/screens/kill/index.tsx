import { useLayoutEffect, useRef } from "preact/hooks";
import { find } from "../../battle";
import { ofChapter } from "../../components/not-played";
import { ClearButton, type Tally, useTally } from "../../components/rulings/tally";
import { VerdictPanel } from "../../components/rulings/verdict-panel";
import { route } from "../../lib/router";
import { type RouteProps, useBattle, useRulebook } from "../../session";
import { Button, Screen } from "../../ui";
import { ChartScreen } from "./chart-screen";
import {
  type AimedEngagement,
  awaitsPenetration,
  type Engagement,
  evaluateEngagement,
  type Target,
  type WeaponChoice,
} from "./engagement";
import "./kill.css";
import { OwnersAnswers } from "./owner";
import { ClassPicker, TargetPicker, WeaponPicker } from "./pickers";
import { Questions } from "./questions";

/** Rounds add up for one gun on one target, so a change of either starts the count again. */
const UNFIRED: Engagement = {
  penetrates: undefined,
  range_yd: undefined,
  rounds: undefined,
  full_belt: undefined,
  burst_seconds: undefined,
  delivery: undefined,
};

export default ofChapter("vehicles", Kill);

function Kill({ path }: RouteProps) {
  return path[0] === "chart" ? <ChartScreen gun={path[1]} /> : <KillScreen />;
}

function KillScreen() {
  const book = useRulebook();
  const tally = useTally<Engagement>("kill", {});
  const { means, target } = tally.value;
  const battle = useBattle();
  const vehicle = target?.tag ? find(battle, target.tag) : null;
  const aimed: AimedEngagement | undefined =
    means && target?.category ? { ...tally.value, means, target, facts: vehicle?.vehicle ?? null } : undefined;
  const evaluation = aimed && evaluateEngagement(book, aimed);
  const asking = aimed && evaluation && awaitsPenetration(book, aimed, evaluation);
  return (
    <Screen
      title="Vehicle kill"
      back={route("rulings")}
      aside={<ClearButton tally={tally} />}
      footer={
        <>
          {tally.recorded && vehicle && vehicle.status !== "in_play" && (
            <Button tone="primary" href={route("vehicles", vehicle.tag)}>
              Next: the vehicle and its crew
            </Button>
          )}
          <VerdictPanel evaluation={evaluation} tally={tally} asking={asking} />
        </>
      }
    >
      <CurrentPicks tally={tally} />
      {aimed && evaluation ? (
        <>
          {aimed.facts && <OwnersAnswers facts={aimed.facts} weapon={aimed.means.weapon} />}
          <Questions aimed={aimed} evaluation={evaluation} onChange={tally.change} />
        </>
      ) : (
        <NextPick means={means} target={target} onChange={tally.change} />
      )}
    </Screen>
  );
}

function CurrentPicks({ tally: { value, change } }: { tally: Tally<Engagement> }) {
  const top = useRef<HTMLDivElement>(null);
  // A pick removes its list from the page, so the focus is moved here for screen readers.
  useLayoutEffect(() => {
    if (value.means) top.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [value.means?.name, value.target?.name, value.target?.category]);
  const asking = value.means ? "target" : "weapon";
  const chip = (what: string, name: string | undefined, forgotten: Engagement) =>
    name ? (
      <Button onClick={() => change({ ...UNFIRED, ...forgotten })}>
        <small>Change {what}</small> <span>{name}</span>
      </Button>
    ) : (
      <p>{what === asking && `Which ${what}?`}</p>
    );
  return (
    <div class="kill-picked" ref={top} tabIndex={-1}>
      {chip("weapon", value.means?.name, { means: undefined, bore_mm: undefined, declared_anti_tank: undefined })}
      {chip("target", value.target?.name, { target: undefined, facing: undefined, owner_allows: undefined })}
    </div>
  );
}

function NextPick(props: { means?: WeaponChoice; target?: Target; onChange: (changes: Engagement) => void }) {
  const { means, target, onChange } = props;
  if (!means) return <WeaponPicker onPick={(picked) => onChange({ means: picked })} />;
  if (!target) return <TargetPicker onPick={(picked) => onChange({ target: picked })} />;
  return (
    <ClassPicker
      title="What kind of vehicle is it?"
      onPick={({ category }) => onChange({ target: { ...target, category } })}
    />
  );
}
