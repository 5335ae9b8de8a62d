import { useRecord } from "../../app/record";
import { optionsOf, SideChoice, useFirstSide, useForm } from "../../app/record-form";
import { route } from "../../app/router";
import { Button } from "../../ui/button";
import { Screen } from "../../ui/screen";
import { Segmented } from "../../ui/segmented";
import { TextField } from "../../ui/text-field";
import { Toggle } from "../../ui/toggle";

export const CLASSES: Record<string, string> = {
  unarmoured: "Unarmoured",
  half_track: "Half-track",
  carrier: "Carrier",
  armoured_car: "Armoured car",
  tank: "Tank",
};

/** A vehicle that the roster lacks. Until its owner says yes, both answers are no. */
export function Register({ tag }: { tag: string }) {
  const record = useRecord();
  const { values, bind, bindToggle } = useForm({
    name: "",
    side: useFirstSide(),
    category: "unarmoured",
    capture_consent: false,
    projectile_consent: false,
  });
  const name = values.name.trim() || CLASSES[values.category];
  const add = () => record({ kind: "vehicle_registered", subject: tag, ...values, name }, `${name} is added.`);
  const footer = (
    <Button tone="primary" onClick={add}>
      Add
    </Button>
  );
  return (
    <Screen title="Add a vehicle" back={route("vehicles")} footer={footer}>
      <Segmented label="Class" options={optionsOf(CLASSES)} columns={2} {...bind("category")} />
      <SideChoice {...bind("side")} />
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
