import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { find, subjectForNumber } from "../../battle";
import { expectsRoster, fromNumber } from "../../components/subjects/identify";
import { SECOND } from "../../lib/time";
import { useBattle, usePhone } from "../../session";
import { Button, DigitKeys, EraseKey, lazy, Sheet } from "../../ui";
import { type TypedNumber, useTypedNumber } from "../../ui/typed-number";
import "./keys.css";
import type { Marshal } from "./marshal";

const NameSearch = lazy(async () => (await import("../../components/subjects/name-search")).NameSearch);

/** A stray digit, such as one from a raindrop, is cleared after this time. */
const STRAY_AFTER = 15 * SECOND;
/** No tag replaces Erase when the number is empty. A tap this soon after is ignored. */
const SLIP_MS = 700;

/** So that Enter sends the number, and does not press whichever button was used last. */
const focusMain = () => document.querySelector("main")?.focus({ preventScroll: true });

interface KeysProps {
  marshal: Marshal;
  /** Is given what has been typed so far. */
  typing: RefObject<TypedNumber | null>;
}

/** Always in view under the camera, so that a group can be scanned and typed in any mix. */
export function Keys({ marshal, typing }: KeysProps) {
  const { setup } = usePhone();
  const battle = useBattle();
  const [naming, setNaming] = useState(false);
  const typed = useTypedNumber((number) => marshal.arrive(fromNumber(setup, battle, number)));
  const owner = find(battle, subjectForNumber(battle, typed.text));
  const emptiedAt = useRef(-Infinity);
  const erase = () => {
    if (typed.text.length === 1) emptiedAt.current = performance.now();
    typed.erase();
  };
  typing.current = typed;
  useKeyboard(typed);
  useEffect(() => {
    const timer = typed.text ? setTimeout(typed.write, STRAY_AFTER, "") : undefined;
    return () => clearTimeout(timer);
  }, [typed.text]);
  return (
    <>
      <fieldset class="ccp-keys" aria-label="Number on the tag" onPointerUp={focusMain}>
        {typed.text && (
          <p class="ccp-typed">
            <strong>{typed.text}</strong>{" "}
            <span class="one-line">{owner?.name ?? (expectsRoster(setup) && "Not on the roster")}</span>
          </p>
        )}
        <DigitKeys typed={typed} digits="12345" />
        {typed.text ? (
          <EraseKey onErase={erase} />
        ) : (
          <Button onClick={() => setNaming(performance.now() - emptiedAt.current > SLIP_MS)}>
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

/** A laptop's keys, which also have letters and signs. */
function useKeyboard(typed: TypedNumber): void {
  useEffect(() => {
    const take = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      const onAButton = (event.target as Element).closest("a, button, input");
      if (event.key.length === 1 && (event.key !== " " || (typed.text && !onAButton)))
        typed.press(event.key.toUpperCase());
      else if (event.key === "Backspace") typed.erase();
      else if (event.key === "Enter" && !onAButton) typed.enter();
      else return;
      event.preventDefault();
      focusMain();
    };
    addEventListener("keydown", take);
    return () => removeEventListener("keydown", take);
  });
}
