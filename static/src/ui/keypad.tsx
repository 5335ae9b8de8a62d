import { useState } from "preact/hooks";
import { Button } from "./button";
import "./controls.css";
import { Icon } from "./icon";

const LONGEST_NUMBER = 12;

interface KeypadProps {
  /** Whose number this is so far, shown before it is entered. */
  describe: (number: string) => string;
  onEnter: (number: string) => void;
}

/** Large keys for a tag's number. The display is an ordinary field, for a laptop's keys or a number with letters. */
export function Keypad({ describe, onEnter }: KeypadProps) {
  const [typed, setTyped] = useState("");
  const number = typed.trim();
  const digit = (key: string) => (
    <Button key={key} onClick={() => setTyped((before) => (before + key).slice(0, LONGEST_NUMBER))}>
      {key}
    </Button>
  );
  const enter = (event: Event) => {
    event.preventDefault();
    if (!number) return;
    setTyped("");
    onEnter(number);
  };
  return (
    <form class="keypad" onSubmit={enter}>
      <div class="keypad-display">
        <input
          aria-label="Tag number"
          autocomplete="off"
          maxLength={LONGEST_NUMBER}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <p>{number ? describe(number) : "Type the number on the tag"}</p>
      </div>
      {[..."123456789"].map(digit)}
      <Button label="Erase" onClick={() => setTyped((before) => before.slice(0, -1))}>
        <Icon name="erase" />
      </Button>
      {digit("0")}
      <Button submit tone="primary" disabled={!number}>
        OK
      </Button>
    </form>
  );
}
