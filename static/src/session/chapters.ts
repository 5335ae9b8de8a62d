/** Which chapters of the book a scenario plays. `[house_rules.chapters]` in `tmhs.toml` names them. */

import type { Scenario } from "../battle";
import { useScenario } from "./hooks";

/** Whether any of these chapters is played. What names none belongs to every club. */
export type Played = (...chapters: string[]) => boolean;

export const playedIn =
  (scenario?: Scenario): Played =>
  (...chapters) =>
    !chapters.length || chapters.some((chapter) => !scenario?.house_rules?.off.includes(chapter));

export const usePlayed = () => playedIn(useScenario());
