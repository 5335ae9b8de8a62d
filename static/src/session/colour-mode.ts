import { useLayoutEffect } from "preact/hooks";
import { useStored } from "./use-stored";

export type ColourMode = "paper" | "sun" | "night";

export function useColourMode() {
  const [mode, setMode] = useStored<ColourMode>("colour-mode", "paper");
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.mode = mode;
    const band = getComputedStyle(root).getPropertyValue("--band");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", band);
  }, [mode]);
  return [mode, setMode] as const;
}
