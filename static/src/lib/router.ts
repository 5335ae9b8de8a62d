import { useEffect, useMemo, useState } from "preact/hooks";
import { orNull } from "./or-null";

const decoded = (part: string) => orNull(() => decodeURIComponent(part)) ?? part;

export const pathIn = (hash: string) => hash.replace(/^#\/?/, "").split("/").filter(Boolean).map(decoded);

/** `route("log", "#214")` is `#/log/%23214`. */
export function route(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** With `replace`, Back skips the screen that is being left. */
export function go(hash: string, { replace = false } = {}): void {
  if (replace) location.replace(hash);
  else location.hash = hash;
}

/** The parts of the address after `#/`. */
export function usePath(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  return useMemo(() => pathIn(hash), [hash]);
}
