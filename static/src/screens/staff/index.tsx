import { useState } from "preact/hooks";
import type { StaffContact } from "../../battle";
import { dialled } from "../../lib/telephone";
import { mayEditSetup } from "../../phone/local/starter";
import { usePhone } from "../../session";
import { Button, lazy, Screen } from "../../ui";
import { historyBackOr } from "../../ui/history-back";
import "./staff.css";

const ContactSheet = lazy(async () => (await import("./contact-sheet")).ContactSheet);

export default function Staff() {
  const phone = usePhone();
  const { staff = [] } = phone.setup.event.emergency;
  const [editing, setEditing] = useState<number | null>(null);
  const edits = mayEditSetup(phone);
  const add = edits && (
    <Button tone="primary" onClick={() => setEditing(staff.length)}>
      Add someone
    </Button>
  );
  return (
    <Screen title="Staff list" back={historyBackOr("#/more")} footer={add}>
      {staff.length ? (
        <ul class="list">
          {staff.map((contact, place) => (
            <Contact key={place} contact={contact} onEdit={edits ? () => setEditing(place) : undefined} />
          ))}
        </ul>
      ) : (
        <p class="empty">Nobody is on the staff list yet.</p>
      )}
      {editing !== null && <ContactSheet place={editing} onClose={() => setEditing(null)} />}
    </Screen>
  );
}

function Contact({ contact, onEdit }: { contact: StaffContact; onEdit?: () => void }) {
  const { name, post, channel, telephone } = contact;
  const number = dialled(telephone);
  return (
    <li class="spread list-row staff-contact">
      <p class="lines">
        <strong>{name}</strong> {post && <span>{post}</span>} {channel && <span>Radio channel: {channel}</span>}{" "}
        {telephone && <span class="muted">{telephone}</span>}
      </p>
      <div class="stack gap-2">
        {number && (
          <Button href={`tel:${number}`} label={`Ring ${name}`}>
            Ring
          </Button>
        )}
        {onEdit && (
          <Button small label={`Change ${name}`} onClick={onEdit}>
            Change
          </Button>
        )}
      </div>
    </li>
  );
}
