import { useState } from "preact/hooks";
import { find } from "../../battle";
import { useBattle, usePhone } from "../../session";
import { Button, Keypad, Notice } from "../../ui";
import { Scanner } from "../scan/scanner";
import { openSign } from "../scan/signs";
import { withoutTag } from "./by-name";
import { fromNumber, fromScan, type Picked, type Unreadable } from "./identify";
import { NameSearch } from "./name-search";

const UNTAGGED = { people: "Man", vehicles: "Vehicle", anyone: "Man", spares: false } as const;

interface SubjectPickerProps {
  onPick: (picked: Picked) => void;
  of?: "people" | "vehicles" | "anyone" | "spares";
  /** What to call someone with no tag, as in "Prisoner 3". False where a tag is required. */
  untagged?: string | false;
  /** A tag picked in the step before, which the camera may still be looking at. */
  ignore?: string;
}

/** Picks a man or a vehicle. The camera, the keypad and "No tag" are shown together, to save a tap. */
export function SubjectPicker({ onPick, ignore, of = "people", untagged = UNTAGGED[of] }: SubjectPickerProps) {
  // An event with no server has printed no tags, so there is nothing to scan and any number will do as a spare.
  const phone = usePhone();
  const { setup, local } = phone;
  const battle = useBattle();
  const [fault, setFault] = useState("");
  const [byName, setByName] = useState(false);

  const pick = (found: Picked | Unreadable) => {
    if ("fault" in found) return setFault(found.fault);
    const known = find(battle, found.subject);
    if (of === "people" && known?.vehicle) return setFault(`${found.name} is a vehicle.`);
    if (of === "vehicles" && known?.role) return setFault(`${found.name} is not a vehicle.`);
    if (of === "spares" && (known?.role || known?.vehicle)) return setFault(`That tag is taken: ${found.name}.`);
    // A scanned tag may be a spare that was printed after this phone last synced. A typed number may be a slip.
    if (of === "spares" && !local && found.subject.startsWith("#")) {
      return setFault(`${found.subject.slice(1)} is not a spare tag. Check the number, or scan the tag.`);
    }
    setFault("");
    onPick(found);
  };
  const warning = fault && <Notice tone="warning" title={fault} alert />;

  if (byName) {
    return (
      <div class="stack">
        {warning}
        <NameSearch onPick={pick} untagged={untagged ? { noun: untagged, verb: "Go on" } : undefined} />
        <Button tone="quiet" onClick={() => setByName(false)}>
          Scan or type a number
        </Button>
      </div>
    );
  }
  return (
    <div class="stack">
      {warning}
      {!local && (
        <Scanner
          compact
          onCode={(text) => text !== ignore && !openSign(phone, text) && pick(fromScan(setup, battle, text))}
        />
      )}
      <Keypad
        describe={(number) => fromNumber(setup, battle, number).name}
        onEnter={(number) => pick(fromNumber(setup, battle, number))}
        before={of !== "spares" && <Button onClick={() => setByName(true)}>By name</Button>}
        after={untagged && <Button onClick={() => pick(withoutTag(battle, untagged))}>No tag</Button>}
      />
    </div>
  );
}
