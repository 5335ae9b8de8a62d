import { useState } from "preact/hooks";
import type { Setup } from "../../battle";
import { SideFields } from "../../components/local/side-fields";
import { useForm } from "../../components/recording/record-form";
import { go } from "../../lib/router";
import { editSetup } from "../../phone/local/editing";
import { addSide } from "../../phone/local/setup-parts";
import { usePhone } from "../../session";
import { Button, Screen, Section, TextField } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";

/** `names` has one for each side that there is, then any new ones. A CCP that was named after its side still is. */
function nameSides(setup: Setup, names: readonly string[]): void {
  const added = names.slice(setup.sides.length).filter((name) => name.trim());
  for (const [place, side] of setup.sides.entries()) {
    const name = names[place]?.trim() ?? side.name;
    for (const ccp of setup.ccps) if (ccp.side === side.id && ccp.name === `${side.name} CCP`) ccp.name = `${name} CCP`;
    side.name = name;
  }
  for (const name of added) addSide(setup, name);
}

export function Details() {
  const phone = usePhone();
  const { event } = phone.setup;
  const { values, bind } = useForm({ name: event.name, ...event.emergency });
  const [sides, setSides] = useState(phone.setup.sides.map(({ name }) => name));
  const [attempt, fault] = useAttempt();
  const save = async () => {
    const { name, ...emergency } = values;
    await editSetup(phone, (setup) => {
      Object.assign(setup.event, { name: name.trim(), emergency });
      nameSides(setup, sides);
    });
    go("#/event", { replace: true });
  };
  const footer = (
    <>
      {fault}
      <Button tone="primary" onClick={() => attempt(save())}>
        Save
      </Button>
    </>
  );
  return (
    <Screen title="Details" back="#/event" footer={footer}>
      <TextField label="Name of the event" {...bind("name")} maxLength={200} />
      <SideFields sides={sides} kept={phone.setup.sides.length} onChange={setSides} />
      <Section title="What SOS shows">
        <TextField label="Organiser's telephone" {...bind("telephone")} maxLength={200} />
        <TextField label="First-aid post" kind="lines" {...bind("first_aid")} maxLength={500} />
        <TextField label="Ambulance access" kind="lines" {...bind("ambulance")} maxLength={500} />
      </Section>
    </Screen>
  );
}
