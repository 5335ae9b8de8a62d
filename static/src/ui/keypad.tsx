import type { ComponentChildren } from "preact";
import { Button } from "./button";
import { Icon } from "./icon";
import "./keypad.css";
import { AS_TYPED } from "./text-field";
import { type TypedNumber, useTypedNumber } from "./typed-number";

interface KeypadProps {
  /** Whose number this is so far, shown before it is entered. */
  describe: (number: string) => string;
  onEnter: (number: string) => void;
  /** Buttons on either side of the display. */
  before?: ComponentChildren;
  after?: ComponentChildren;
}

/** Large keys for a tag's number. The display is an ordinary field, for a laptop's keys or a number with letters. */
export function Keypad({ describe, onEnter, before, after }: KeypadProps) {
  const typed = useTypedNumber(onEnter);
  const number = typed.text.trim();
  const submit = (event: Event) => {
    event.preventDefault();
    typed.enter();
  };
  return (
    <form class="keypad" onSubmit={submit}>
      <div class="keypad-top">
        {before}
        <div class="keypad-display">
          <input
            aria-label="Tag number"
            autocomplete="off"
            {...AS_TYPED}
            value={typed.text}
            onInput={(event) => typed.write(event.currentTarget.value)}
          />
          <p class="one-line">{number ? describe(number) : "Number on the tag"}</p>
        </div>
        {after}
      </div>
      <DigitKeys typed={typed} digits="123" />
      <EraseKey onErase={typed.erase} />
      <DigitKeys typed={typed} digits="4560789" />
      <Button submit tone="primary" disabled={!number}>
        OK
      </Button>
    </form>
  );
}

export function DigitKeys({ typed, digits }: { typed: TypedNumber; digits: string }) {
  return [...digits].map((digit) => (
    <Button repeats key={digit} onClick={() => typed.press(digit)}>
      {digit}
    </Button>
  ));
}

export function EraseKey({ onErase }: { onErase: () => void }) {
  return (
    <Button repeats label="Erase" onClick={onErase}>
      <Icon name="erase" />
    </Button>
  );
}
