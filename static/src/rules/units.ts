/** The setting `units`. `umpire/rules/units.py` explains it. */

import type { Numbers } from "./book";

const METRIC: Numbers = { yard: "metre", yards: "metres", Yards: "Metres", yd: "m" };

/** Takes our own words, before their gaps are filled. Never give it anyone else's text. */
export const inUnits = (template: string, { units }: Numbers): string =>
  units === "metres" ? template.replace(/\{?\b[Yy](ards?|d)\b/g, (word) => String(METRIC[word] ?? word)) : template;
