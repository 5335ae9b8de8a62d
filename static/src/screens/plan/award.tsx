import { SideChoice, useScenarioForm } from "../../components/recording/record-form";
import { useRecord } from "../../components/recording/use-record";
import { route } from "../../lib/router";
import { sideName, useBattle, usePhone } from "../../session";
import { describePoints } from "../../session/action-text";
import { Button, Screen, Segmented, TextField } from "../../ui";
import { Stepper } from "../../ui/stepper";
import { isMeantAgain } from "./repeats";
import { ScoreEntries } from "./score";

const SIGNS = [
  { value: 1, label: "Award" },
  { value: -1, label: "Take away" },
];

export function AwardScreen() {
  const phone = usePhone();
  const battle = useBattle();
  const record = useRecord();
  const { values, bind, clear, restore } = useScenarioForm("award", { side: "", sign: 1, amount: 0, reason: "" });
  const { side } = values;
  const [points, reason] = [values.sign * values.amount, values.reason.trim()];
  const missing = (!side && "Choose a side") || (!points && "Count the points") || (!reason && "Give a reason");
  const words = `${describePoints(points)} for ${sideName(phone.setup, side)}`;
  const award = async () => {
    const alike = battle.awards.filter((each) => each.side === side && each.points === points);
    if (!(await isMeantAgain(phone, alike, battle.at))) return;
    if (await record({ kind: "points_awarded", side, points, reason }, `${words}.`, restore)) clear();
  };
  return (
    <Screen title="Award or take points" back={route("plan")}>
      <SideChoice {...bind("side")} />
      <Segmented label="Award or take away" hideLabel options={SIGNS} {...bind("sign")} />
      <Stepper label="Points" steps={[1, 5]} {...bind("amount")} />
      <TextField label="Reason" maxLength={500} {...bind("reason")} />
      <Button tone="primary" disabled={Boolean(missing)} onClick={award}>
        {missing || `Record ${words}`}
      </Button>
      <ScoreEntries of={null} title="Awarded so far" />
    </Screen>
  );
}
