import { useEffect, useState } from "preact/hooks";

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export const currentPath = () => location.hash.replace(/^#\/?/, "").split("/").filter(Boolean).map(decoded);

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
  const [path, setPath] = useState(currentPath);
  useEffect(() => {
    const update = () => {
      setPath(currentPath());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  return path;
}
