import { useForm } from "../../components/recording/record-form";
import { go } from "../../lib/router";
import { editSetup } from "../../phone/local/editing";
import { usePhone } from "../../session";
import { Button, Screen, TextField } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";

export function Details() {
  const phone = usePhone();
  const { event } = phone.setup;
  const { values, bind } = useForm({ name: event.name, ...event.emergency });
  const [attempt, fault] = useAttempt();
  const save = async () => {
    const { name, ...emergency } = values;
    await editSetup(phone, (setup) => Object.assign(setup.event, { name: name.trim(), emergency }));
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
    <Screen title="Name and emergency details" back="#/event" footer={footer}>
      <TextField label="Name of the event" {...bind("name")} maxLength={200} />
      <TextField label="Organiser's telephone" {...bind("telephone")} maxLength={200} />
      <TextField label="First-aid post" kind="lines" {...bind("first_aid")} maxLength={500} />
      <TextField label="Ambulance access" kind="lines" {...bind("ambulance")} maxLength={500} />
    </Screen>
  );
}
