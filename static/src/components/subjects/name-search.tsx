import { useState } from "preact/hooks";
import { nameOf } from "../../battle";
import { useBattle, usePhone } from "../../session";
import { Button, Menu, TextField } from "../../ui";
import { namedBy, numberedBy, search, withoutTag } from "./by-name";
import { type Picked, picked } from "./identify";

const MOST_MATCHES = 6;

interface NameSearchProps {
  onPick: (picked: Picked) => void;
  /** Lets someone who is not on the roster go by a nickname, or by this noun and a number. */
  untagged?: { noun: string; verb: string };
}

/** Finds a man with no usable tag by name, or accepts a nickname. */
export function NameSearch({ onPick, untagged }: NameSearchProps) {
  const { setup } = usePhone();
  const battle = useBattle();
  const [name, setName] = useState("");
  const [doubted, setDoubted] = useState<string | null>(null);
  const typed = name.trim();
  const found = typed ? search(battle, typed) : [];
  const numbered = numberedBy(setup, battle, typed);
  const named = namedBy(found, typed);
  const known = numbered ?? (named && picked(named));
  const stranger = untagged && withoutTag(battle, untagged.noun, typed);
  // Enter creates a subject only if the name matches nobody.
  const meant = known ?? (found.length ? null : stranger);
  const submit = (event: Event) => {
    event.preventDefault();
    if (meant) onPick(meant);
    else if (found.length) setDoubted(name);
  };
  const rows = found.slice(0, MOST_MATCHES).map((man) => ({
    title: nameOf(man),
    hint: man.unit,
    onClick: () => onPick(picked(man)),
  }));
  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label={untagged ? "Name or nickname" : "Name"}
        error={doubted === name ? "Which man? Tap his name." : undefined}
        value={name}
        onChange={setName}
        maxLength={60}
      />
      <Menu items={rows} />
      {found.length > MOST_MATCHES && (
        <p class="muted">And {found.length - MOST_MATCHES} more. Type more of the name.</p>
      )}
      {!untagged && typed && !known && !found.length && <p class="muted">Nobody on the roster has that name.</p>}
      {untagged && meant && (
        <Button submit tone="primary">
          {untagged.verb} {known ? `for ${known.name}` : typed ? `as “${meant.name}”` : "with no name"}
        </Button>
      )}
      {stranger && !numbered && found.length > 0 && (
        <Button onClick={() => onPick(stranger)}>Someone else: “{stranger.name}”</Button>
      )}
    </form>
  );
}
