import type { StaffContact } from "../../battle";
import { useForm } from "../../components/recording/record-form";
import { editSetup } from "../../phone/local/editing";
import { usePhone } from "../../session";
import { Button, Sheet, TextField } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";

/** Changes one line of the staff list of an event with no server, or adds one after the last. */
export function ContactSheet({ place, onClose }: { place: number; onClose: () => void }) {
  const phone = usePhone();
  const stored = phone.setup.event.emergency.staff?.[place];
  const { values, bind } = useForm(stored ?? { name: "", post: "", channel: "", telephone: "" });
  const [attempt, fault] = useAttempt();
  const replaceWith = (...contacts: StaffContact[]) =>
    attempt(
      editSetup(phone, ({ event: { emergency } }) => {
        emergency.staff ??= [];
        emergency.staff.splice(place, 1, ...contacts);
      }).then(onClose),
    );
  const trimmed = Object.fromEntries(Object.entries(values).map(([name, text]) => [name, text.trim()]));
  return (
    <Sheet title={stored ? `Change ${stored.name}` : "Add someone"} onClose={onClose}>
      <TextField label="Name" {...bind("name")} maxLength={60} />
      <TextField label="Post" {...bind("post")} maxLength={60} placeholder="Head referee" />
      <TextField label="Radio channel" {...bind("channel")} maxLength={20} />
      <TextField label="Telephone" hint="All staff can read it." {...bind("telephone")} maxLength={40} />
      {fault}
      <Button tone="primary" onClick={() => replaceWith({ ...values, ...trimmed })}>
        Save
      </Button>
      {stored && <Button onClick={() => replaceWith()}>Remove from the list</Button>}
    </Sheet>
  );
}
