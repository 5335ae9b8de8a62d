import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useFrozenOnTouch } from "../ui";

/** A banner that appeared or vanished would move the lists below, so it is frozen while one is touched. */
export function useFrozenWhileListTouched(banner: ComponentChildren): ComponentChildren {
  const [shown, { onPointerDown, onPointerUp }] = useFrozenOnTouch(banner);
  useEffect(() => {
    const listening = new AbortController();
    const onList = ({ target }: Event) => (target as Element).closest?.(".list") && onPointerDown();
    addEventListener("pointerdown", onList, listening);
    for (const lifted of ["pointerup", "pointercancel"]) addEventListener(lifted, onPointerUp, listening);
    return () => listening.abort();
  }, []);
  return shown;
}
