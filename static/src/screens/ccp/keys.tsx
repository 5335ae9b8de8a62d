import { useEffect, useState } from "preact/hooks";
import { useBattle, usePhone } from "../../app/hooks";
import { fromNumber } from "../../app/identify";
import { NameSearch } from "../../app/name-search";
import { find, subjectForNumber } from "../../battle/directory";
import { Button } from "../../ui/button";
import { DigitKeys, EraseKey } from "../../ui/keypad";
import { Sheet } from "../../ui/sheet";
import { SECOND } from "../../ui/time";
import { type TypedNumber, useTypedNumber } from "../../ui/typed-number";
import "./keys.css";
import type { Marshal } from "./marshal";

/** A digit that a raindrop pressed must not begin the next man's number. */
const STRAY_AFTER = 15 * SECOND;

/** Always in view under the camera, so that a group can be scanned and typed in any mix. */
export function Keys({ marshal }: { marshal: Marshal }) {
  const { setup } = usePhone();
  const battle = useBattle();
  const [naming, setNaming] = useState(false);
  const typed = useTypedNumber((number) => marshal.arrive(fromNumber(setup, battle, number)));
  const owner = find(battle, subjectForNumber(battle, typed.text));
  useKeyboard(typed);
  useEffect(() => {
    const timer = typed.text ? setTimeout(typed.write, STRAY_AFTER, "") : undefined;
    return () => clearTimeout(timer);
  }, [typed.text]);
  return (
    <>
      <fieldset class="ccp-keys" aria-label="Number on the tag">
        {typed.text && (
          <p class="ccp-typed">
            <strong>{typed.text}</strong> <span>{owner?.name ?? "Not on the roster"}</span>
          </p>
        )}
        <DigitKeys typed={typed} digits="12345" />
        {typed.text ? (
          <EraseKey typed={typed} />
        ) : (
          <Button onClick={() => setNaming(true)}>
            <small>No tag</small>
          </Button>
        )}
        <DigitKeys typed={typed} digits="67890" />
        <Button tone="primary" disabled={!typed.text} onClick={typed.enter}>
          OK
        </Button>
      </fieldset>
      {naming && (
        <Sheet title="No tag" onClose={() => setNaming(false)}>
          <NameSearch
            untagged={{ noun: "No tag", verb: "Start the clock" }}
            onPick={(who) => {
              setNaming(false);
              marshal.arrive(who);
            }}
          />
        </Sheet>
      )}
    </>
  );
}

/** A laptop's keys, which also have letters. */
function useKeyboard(typed: TypedNumber): void {
  useEffect(() => {
    const take = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      if (/^[a-z\d]$/i.test(event.key)) typed.press(event.key.toUpperCase());
      else if (event.key === "Backspace") typed.erase();
      else if (event.key === "Enter" && !(event.target as Element).closest("a, button")) typed.enter();
      else return;
      // Enter must then send the number, and not press whichever button was used last.
      document.querySelector("main")?.focus({ preventScroll: true });
    };
    addEventListener("keydown", take);
    return () => removeEventListener("keydown", take);
  });
}
