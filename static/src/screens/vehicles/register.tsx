import type { Draft } from "../../battle";
import { optionsOf, SideChoice, useFirstSide, useScenarioForm } from "../../components/recording/record-form";
import { useRecord } from "../../components/recording/use-record";
import { vehicleClasses } from "../../components/rulings/vehicles";
import { withoutTag } from "../../components/subjects/by-name";
import { route } from "../../lib/router";
import { useBattle, usePhone, useRulebook } from "../../session";
import { Button, Screen, Segmented, TextField } from "../../ui";
import { Toggle } from "../../ui/toggle";

/** A vehicle that the roster lacks. Until its owner says yes, both answers are no. */
export function Register({ tag }: { tag: string }) {
  const record = useRecord();
  // A lone referee's one CCP takes everyone, so his vehicles have no side, as his men have none.
  const { solo } = usePhone();
  const { values, bind, bindToggle } = useScenarioForm(`vehicle:${tag}`, {
    name: "",
    side: useFirstSide(),
    category: "unarmoured",
    capture_consent: false,
    projectile_consent: false,
  });
  const classes = vehicleClasses(useRulebook());
  const battle = useBattle();
  const name = values.name.trim() || withoutTag(battle, classes.get(values.category) ?? "Vehicle").name;
  const category = values.category as Draft<"vehicle_registered">["category"];
  const side = solo ? undefined : values.side;
  const add = () =>
    record({ kind: "vehicle_registered", subject: tag, ...values, side, category, name }, `${name} is added.`);
  const footer = (
    <Button tone="primary" onClick={add}>
      Add
    </Button>
  );
  return (
    <Screen title="Add a vehicle" back={route("vehicles")} footer={footer}>
      <Segmented label="Class" options={optionsOf(Object.fromEntries(classes))} columns={2} {...bind("category")} />
      {!solo && <SideChoice {...bind("side")} />}
      <TextField label="Name" placeholder={name} maxLength={60} {...bind("name")} />
      <Toggle label="The owner allows capture" {...bindToggle("capture_consent")} />
      <Toggle
        label="The owner allows projectiles"
        hint="A no makes it easier to kill."
        {...bindToggle("projectile_consent")}
      />
    </Screen>
  );
}
