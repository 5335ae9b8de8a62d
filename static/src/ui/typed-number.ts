import { useRef, useState } from "preact/hooks";

const LONGEST_NUMBER = 20;

export type TypedNumber = ReturnType<typeof useTypedNumber>;

/** A tag's number, as it is keyed in. */
export function useTypedNumber(onEnter: (number: string) => void) {
  const [text, show] = useState("");
  // Two quick taps can come before one redraw.
  const latest = useRef("");
  const write = (next: string) => {
    latest.current = next.slice(0, LONGEST_NUMBER);
    show(latest.current);
  };
  return {
    text,
    write,
    press: (key: string) => write(latest.current + key),
    erase: () => write(latest.current.slice(0, -1)),
    enter() {
      const number = latest.current.trim();
      write("");
      if (number) onEnter(number);
    },
  };
}
