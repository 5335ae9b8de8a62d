import { useEffect, useRef, useState } from "preact/hooks";

const SETTLE_MS = 1200;

/**
 * Holds a list's order still while a finger is on it, and for a moment after, so that a tap lands on the row it was
 * aimed at. Spread the handlers on the list's container.
 */
export function useFrozenOnTouch<T>(value: T) {
  const [, redraw] = useState({});
  const shown = useRef(value);
  const held = useRef(false);
  const timer = useRef(0);
  if (!held.current) shown.current = value;
  useEffect(() => () => clearTimeout(timer.current), []);

  const hold = () => {
    clearTimeout(timer.current);
    held.current = true;
  };
  const release = () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      held.current = false;
      redraw({});
    }, SETTLE_MS);
  };
  const handlers = { onPointerDown: hold, onPointerUp: release, onPointerCancel: release, onPointerLeave: release };
  return [shown.current, handlers] as const;
}
