import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { Icon } from "./icon";
import "./keypad.css";

const LONGEST_NUMBER = 20;

interface KeypadProps {
  /** Whose number this is so far, shown before it is entered. */
  describe: (number: string) => string;
  /** Enters the number without waiting for OK. */
  isComplete?: (number: string) => boolean;
  onEnter: (number: string) => void;
  /** Buttons on either side of the display. */
  before?: ComponentChildren;
  after?: ComponentChildren;
}

/** Large keys for a tag's number. The display is an ordinary field, for a laptop's keys or a number with letters. */
export function Keypad({ describe, isComplete, onEnter, before, after }: KeypadProps) {
  const [shown, show] = useState("");
  // Two quick taps can come before one redraw.
  const typed = useRef("");
  const write = (text: string) => {
    typed.current = text.slice(0, LONGEST_NUMBER);
    show(typed.current);
  };
  const enter = () => {
    const number = typed.current.trim();
    write("");
    if (number) onEnter(number);
  };
  const press = (digit: string) => {
    write(typed.current + digit);
    if (isComplete?.(typed.current)) enter();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    enter();
  };
  const keys = (digits: string) =>
    [...digits].map((digit) => (
      <Button key={digit} onClick={() => press(digit)}>
        {digit}
      </Button>
    ));
  return (
    <form class="keypad" onSubmit={submit}>
      <div class="keypad-top">
        {before}
        <div class="keypad-display">
          <input
            aria-label="Tag number"
            autocomplete="off"
            value={shown}
            onInput={(event) => write(event.currentTarget.value)}
          />
          <p>{shown.trim() ? describe(shown.trim()) : "Number on the tag"}</p>
        </div>
        {after}
      </div>
      {keys("123")}
      <Button label="Erase" onClick={() => write(typed.current.slice(0, -1))}>
        <Icon name="erase" />
      </Button>
      {keys("4560789")}
      <Button submit tone="primary" disabled={!shown.trim()}>
        OK
      </Button>
    </form>
  );
}
