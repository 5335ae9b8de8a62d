import type { ComponentChildren } from "preact";
import { FieldForm } from "../../components/forms/field-form";
import { optionsOf } from "../../components/recording/record-form";
import { type Evaluation, fieldsOf } from "../../components/rulings/evaluation";
import { route } from "../../lib/router";
import { type Chart, chartOf, FACINGS } from "../../rules/tmhs/chart";
import { useRulebook } from "../../session";
import { useUnits } from "../../session/use-units";
import { Button, Segmented } from "../../ui";
import { Stepper } from "../../ui/stepper";
import { Toggle } from "../../ui/toggle";
import { bandsFor } from "./bands";
import { CELL_WORDS, FACING_NAMES } from "./chart-screen";
import {
  type AimedEngagement,
  allowsProjectiles,
  chartEntries,
  type Engagement,
  familyOf,
  type Question,
  questionsFor,
  RULING,
} from "./engagement";

interface QuestionsProps {
  aimed: AimedEngagement;
  evaluation: Evaluation;
  onChange: (changes: Engagement) => void;
}

const YES_OR_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

const LANDINGS = { hit: "Direct hit", missed: "Missed" };
const LANDINGS_BY_HAND = { inside: "Landed inside", touched: "Held against the hull" };

/** The questions that apply to this weapon and target, in the order that a referee sees things happen. */
export function Questions({ aimed, evaluation, onChange }: QuestionsProps) {
  const book = useRulebook();
  const { units } = useUnits();
  const chart = chartOf(book.numbers);
  const asked = questionsFor(chart, aimed);
  const bands = asked.includes("range_yd") ? bandsFor(book, aimed) : [];
  const when = (name: Question, control: ComponentChildren) => asked.includes(name) && control;
  const plain = (...names: Question[]) => {
    const fields = fieldsOf(book, RULING).filter(({ name }) =>
      names.some((each) => each === name && asked.includes(each)),
    );
    const fault = fields.some(({ name }) => name === evaluation.fault?.field) ? evaluation.fault : null;
    const answers = Object.fromEntries(names.map((name) => [name, aimed[name]]));
    return fields.length > 0 && <FieldForm fields={fields} answers={answers} fault={fault} onChange={onChange} />;
  };
  const mover = (name: "target_moving" | "firer_moving", label: string) =>
    when(name, <Toggle label={label} checked={Boolean(aimed[name])} onChange={(on) => onChange({ [name]: on })} />);
  return (
    <div class="stack gap-2">
      {when(
        "owner_allows",
        <Toggle
          label="The owner allows projectiles"
          hint="Only if he has said so himself"
          checked={allowsProjectiles(aimed)}
          onChange={(owner_allows) => onChange({ owner_allows, delivery: undefined })}
        />,
      )}
      {plain("bore_mm")}
      {when("facing", <Facing chart={chart} aimed={aimed} onChange={onChange} />)}
      {when("delivery", <Delivery aimed={aimed} onChange={onChange} />)}
      {when(
        "penetrates",
        <Segmented
          label={
            asked.includes("delivery")
              ? "Your call: does the hit kill it?"
              : "Your call: can it penetrate from this side?"
          }
          options={YES_OR_NO}
          value={aimed.penetrates}
          onChange={(penetrates) => onChange({ penetrates })}
        />,
      )}
      {bands.length > 0 && (
        <Segmented
          label={`Range in ${units}`}
          options={bands.map(({ label, range }) => ({ value: range, label }))}
          value={aimed.range_yd}
          onChange={(range_yd) => onChange({ range_yd })}
        />
      )}
      {when(
        "rounds",
        <Stepper label="Rounds fired" value={aimed.rounds ?? 0} onChange={(rounds) => onChange({ rounds })} />,
      )}
      {asked.includes("firer_moving") && (
        <div class="row">
          {mover("target_moving", "Target moving")}
          {mover("firer_moving", "Firer moving")}
        </div>
      )}
      {plain("declared_anti_tank", "full_belt", "burst_seconds")}
      {familyOf(aimed.means.weapon) === "mine" && <p class="empty">Nothing more to ask: the verdict is below.</p>}
      {when(
        "facing",
        <Button small tone="quiet" href={route("kill", "chart", aimed.means.gun ?? "")}>
          Umpire's chart and its sources
        </Button>,
      )}
    </div>
  );
}

type PartProps = Omit<QuestionsProps, "evaluation">;

function Facing({ chart, aimed, onChange }: PartProps & { chart: Chart }) {
  const entries = chartEntries(chart, aimed);
  const options = FACINGS.map((facing) => {
    const cell = entries && chart.cell(entries.gun.id, entries.vehicle.id, facing);
    return { value: facing, label: FACING_NAMES[facing], hint: CELL_WORDS[cell?.penetrates ?? "missing"] };
  });
  return (
    <Segmented
      label="Side facing the gun"
      hideLabel
      options={options}
      value={aimed.facing}
      onChange={(facing) => onChange({ facing, penetrates: undefined })}
    />
  );
}

function Delivery({ aimed, onChange }: PartProps) {
  const byHand = familyOf(aimed.means.weapon) === "by_hand";
  if (!allowsProjectiles(aimed)) {
    const touched = aimed.delivery === "touched";
    return (
      <Toggle
        label="Held against the hull"
        checked={touched}
        onChange={(on) => onChange({ delivery: on ? "touched" : undefined })}
      />
    );
  }
  const options = optionsOf<string>(byHand ? { ...LANDINGS, ...LANDINGS_BY_HAND } : LANDINGS);
  return (
    <Segmented
      label="What happened"
      columns={2}
      options={options}
      value={aimed.delivery}
      onChange={(delivery) => onChange({ delivery })}
    />
  );
}
