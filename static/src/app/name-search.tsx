import { useState } from "preact/hooks";
import { find, nameOf, subjectForNumber } from "../battle/directory";
import { Button } from "../ui/button";
import { Menu } from "../ui/menu";
import { TextField } from "../ui/text-field";
import { useBattle, usePhone } from "./hooks";
import { fromNumber, type Picked, picked, search, withoutTag } from "./identify";

const MOST_MATCHES = 6;

interface NameSearchProps {
  onPick: (picked: Picked) => void;
  /** Lets someone who is not on the roster go by a nickname, or by this noun and a number. */
  untagged?: { noun: string; verb: string };
}

/** For a man whose tag is lost or soaked: find him on the roster, or take whatever he answers to. */
export function NameSearch({ onPick, untagged }: NameSearchProps) {
  const { setup } = usePhone();
  const battle = useBattle();
  const [name, setName] = useState("");
  const found = name.trim() ? search(battle, name) : [];
  const matches = found.slice(0, MOST_MATCHES);
  const tag = subjectForNumber(battle, name);
  const numbered = name.trim() && (tag[0] !== "#" || find(battle, tag)) ? fromNumber(setup, battle, name) : null;
  const submit = (event: Event) => {
    event.preventDefault();
    if (numbered) onPick(numbered);
    else if (untagged) onPick(withoutTag(battle, untagged.noun, name));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <TextField label={untagged ? "Name or nickname" : "Name"} value={name} onChange={setName} maxLength={60} />
      <Menu
        items={matches.map((man) => ({ title: nameOf(man), hint: man.unit, onClick: () => onPick(picked(man)) }))}
      />
      {found.length > MOST_MATCHES && (
        <p class="muted">And {found.length - MOST_MATCHES} more. Type more of the name.</p>
      )}
      {!untagged && name.trim() && !matches.length && <p class="muted">Nobody on the roster has that name.</p>}
      {untagged && (
        <Button submit tone={matches.length && !numbered ? "plain" : "primary"}>
          {untagged.verb} {numbered ? `for ${numbered.name}` : name.trim() ? `as “${name.trim()}”` : "with no name"}
        </Button>
      )}
    </form>
  );
}
