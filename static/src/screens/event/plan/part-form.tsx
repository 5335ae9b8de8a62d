import type { Objective, Order } from "../../../battle";
import { optionsOf, useForm } from "../../../components/recording/record-form";
import { showMessage } from "../../../components/recording/undo-bar";
import { orNull } from "../../../lib/or-null";
import { go, route } from "../../../lib/router";
import { changePlan, type Part, withoutPart, withPart } from "../../../phone/local/plan-editing";
import { usePhone } from "../../../session";
import { Button, Notice, Screen, Section, Segmented, TextField } from "../../../ui";
import { Toggle } from "../../../ui/toggle";
import { useAttempt } from "../../../ui/use-attempt";
import {
  type Answers,
  answersOf,
  describeMinute,
  inFormWords,
  KINDS,
  type Kind,
  LABELS,
  listOf,
  readAnswers,
  readMinutes,
} from "./answers";

type Typed = Exclude<keyof Answers, "sides">;

const LOSSES = optionsOf<string>({ men: "Men", vehicles: "Vehicles" });

export function PartForm({ scenario, kind, part }: { scenario: string; kind: Kind; part?: Part }) {
  const phone = usePhone();
  const { sides, event } = phone.setup;
  const battle = phone.battle(scenario);
  const clock = { startsAt: battle.starts_at, timezone: event.timezone };
  const everySide = sides.map(({ id }) => id);
  const { values, bind } = useForm(answersOf(kind, part as Partial<Objective & Order>, everySide));
  const [attempt, fault] = useAttempt();
  const [list, back] = [listOf(kind), route("event", "plan", scenario)];

  const save = async () => {
    const row = readAnswers(kind, part?.id ?? "", values, clock, sides.length);
    await changePlan(phone, scenario, (plan) => withPart(plan, list, row));
    go(back, { replace: true });
    showMessage("Saved. Other referees get it by Phone to phone.");
  };
  const remove = async (removed: Part) => {
    await changePlan(phone, scenario, (plan) => withoutPart(plan, list, removed.id));
    go(back, { replace: true });
    showMessage("Removed from the plan.", () => changePlan(phone, scenario, (plan) => withPart(plan, list, removed)));
  };
  const field = (name: Typed, hint?: string, more = {}) => (
    <TextField label={LABELS[name]} hint={hint} maxLength={200} {...bind(name)} {...more} />
  );
  const time = (name: Typed, otherwise: string) => {
    const minutes = orNull(() => readMinutes(clock, values[name], name)) ?? [];
    const usage = `Minutes from the start, such as 90, or a clock time, such as 14:30. ${otherwise}`;
    return field(name, minutes.map((minute) => describeMinute(clock, minute)).join(", ") || usage, { maxLength: 2000 });
  };
  const chooseSides = (title: string, hint: string) => (
    <Section title={title}>
      <p class="muted">{hint}</p>
      {sides.map(({ id, name }) => (
        <Toggle
          key={id}
          label={name}
          checked={values.sides.includes(id)}
          onChange={(on) => bind("sides").onChange(everySide.filter((s) => (s === id ? on : values.sides.includes(s))))}
        />
      ))}
    </Section>
  );
  const footer = (
    <>
      {fault}
      <Button tone="primary" onClick={() => attempt(save().catch((error) => Promise.reject(inFormWords(error))))}>
        Save
      </Button>
    </>
  );
  return (
    <Screen title={KINDS[kind].title} back={back} footer={footer}>
      {battle.starts_at <= battle.at && list === "objectives" && (
        <Notice title="Play has begun. A change holds from the start, so the score is worked out again." />
      )}
      {field(kind === "order" ? "title" : "name", "Only referees' phones show it.")}
      {list !== "objectives" && time("minute", "")}
      {kind === "order" && (
        <>
          {field("text", "A referee reads it to the sides that get it.", { kind: "lines", maxLength: 10_000 })}
          {chooseSides("Who gets it", "With no side, it is a reminder for the referees.")}
        </>
      )}
      {list === "objectives" && (
        <>
          {field("points", kind === "loss" ? "A side gets these for its own losses." : "It may be negative.")}
          {kind === "hold" && field("every_minutes", "Pauses do not count.", { kind: "numeric" })}
          {kind === "check" && time("at_minutes", "Put commas between. Empty means at the end.")}
          {kind === "deed" && field("times", undefined, { kind: "numeric" })}
          {kind === "loss" && <Segmented label={LABELS.of} options={LOSSES} {...bind("of")} />}
          {time("from_minute", "Empty means from the start.")}
          {time("until_minute", "Empty means to the end.")}
          {chooseSides(LABELS.sides, "Any side can still hold a place, and keep the others from scoring.")}
        </>
      )}
      {part && <Button onClick={() => attempt(remove(part))}>Remove from the plan</Button>}
    </Screen>
  );
}
