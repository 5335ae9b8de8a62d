import type { DraftWithout, Lane } from "../../battle";
import { useScenarioForm } from "../../components/recording/record-form";
import { useRecord } from "../../components/recording/use-record";
import { useBattle } from "../../session";
import { useUnits } from "../../session/use-units";
import { Button, Segmented, TextField } from "../../ui";
import { Stepper } from "../../ui/stepper";

type LaneDraft = DraftWithout<"lane", "lane_shot" | "lane_shelled" | "bangalore_fired">;

const BORE_BANDS = ["light", "medium", "heavy"];

/** Clearing by fire and by torpedo, which can go on beside clearing by hand. */
export function Ordnance({ lane, means }: { lane: Lane; means: "small_arms" | "heavy" | "bangalore" }) {
  const { numbers, torpedoes } = useBattle();
  const { unit, units } = useUnits();
  const record = useRecord();
  const number = (setting: string) => Number(numbers[setting]);
  const [nearest, furthest] = [number("fire_clearing_from_yd"), number("fire_clearing_to_yd")];
  const { values, bind } = useScenarioForm(lane.id, {
    range_yd: nearest,
    bore_mm: number("medium_from_mm"),
    length_yd: 5,
    torpedo: "",
  });
  const { range_yd, bore_mm, length_yd } = values;
  const torpedo = values.torpedo.trim() || String(torpedoes.length + 1);
  const bores = [
    ...BORE_BANDS.map((band) => ({
      value: number(`${band}_from_mm`),
      label: `${number(`${band}_from_mm`)}–${number(`${band}_to_mm`)} mm`,
    })),
    { value: number("heavy_to_mm") + 1, label: `Over ${number("heavy_to_mm")} mm` },
  ];
  const fire = (words: string, draft: LaneDraft, said: string) => (
    <Button key={words} onClick={() => record({ ...draft, lane: lane.id }, said)}>
      {words}
    </Button>
  );
  return (
    <>
      {means === "small_arms" && (
        <>
          <Stepper label="Range" hint={`${nearest} to ${furthest} ${unit} counts`} {...bind("range_yd")} />
          <p class="muted">
            {number("fire_clearing_rounds") - lane.rounds} more rounds clear {number("fire_clearing_width_yd")} by{" "}
            {number("fire_clearing_depth_yd")} {unit}.
          </p>
          <div class="row">
            {[10, 50, 100].map((rounds) =>
              fire(`+${rounds} rounds`, { kind: "lane_shot", rounds, range_yd }, `${rounds} rounds counted.`),
            )}
          </div>
        </>
      )}
      {means === "heavy" && (
        <>
          <Segmented label="Bore" options={bores} columns={2} {...bind("bore_mm")} />
          {fire("One round on the lane", { kind: "lane_shelled", rounds: 1, bore_mm }, "The round is counted.")}
        </>
      )}
      {means === "bangalore" && (
        <>
          <Stepper label="Bangalore" hint={`${units} long`} least={1} most={300} {...bind("length_yd")} />
          <TextField
            label="Its mark"
            hint="Each works once in a scenario."
            placeholder={torpedo}
            maxLength={60}
            {...bind("torpedo")}
          />
          {fire("Fire the torpedo", { kind: "bangalore_fired", length_yd, torpedo }, `Torpedo ${torpedo} is fired.`)}
        </>
      )}
    </>
  );
}
