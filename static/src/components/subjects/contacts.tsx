import { find, nameOf } from "../../battle";
import { kindsFor, lacksColumns } from "../../phone/kept-columns";
import { useBattle, usePhone } from "../../session";
import { Button } from "../../ui";

/** A man's emergency contacts, ready to dial. It shows nothing unless the event keeps them for this phone's role. */
export function Contacts({ subject }: { subject: string }) {
  const { setup, identity } = usePhone();
  const man = find(useBattle(), subject);
  if (!man || man.vehicle || !kindsFor(setup, identity.role).includes("contact")) return null;
  const contacts = (setup.columns ?? []).flatMap(({ id, kind, label, values }) => {
    const { text, telephone = "" } = values[man.id] ?? {};
    // A hand-over is not signed, so its numbers are checked before they become links.
    return kind === "contact" && text ? { id, label, text, number: /^\+?\d+$/.test(telephone) && telephone } : [];
  });
  const none = lacksColumns(setup, identity.role, "contact")
    ? "This phone gets the emergency contacts when it next syncs."
    : "The list has none for him.";
  return (
    <section class="card stack" aria-label="Emergency contact">
      <strong>Emergency contact for {nameOf(man)}</strong>
      {!contacts.length && <p class="muted">{none}</p>}
      {contacts.map(({ id, label, text, number }) => (
        <div key={id} class="stack">
          <p>
            {contacts.length > 1 && <span class="muted">{label}: </span>}
            {text}
          </p>
          {number && <Button href={`tel:${number}`}>Ring {number}</Button>}
        </div>
      ))}
    </section>
  );
}
