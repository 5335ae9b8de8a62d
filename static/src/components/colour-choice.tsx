import { type ColourMode, useColourMode } from "../session/colour-mode";
import { type Option, Segmented } from "../ui";

const MODES: Option<ColourMode>[] = [
  { value: "paper", label: "Paper" },
  { value: "sun", label: "Sun" },
  { value: "night", label: "Night" },
];

export function ColourChoice() {
  const [mode, setMode] = useColourMode();
  return <Segmented label="Colours" options={MODES} value={mode} onChange={setMode} />;
}
