/** Runs the phone's two tabletop procedures on the faces given on standard input. */

import { readFileSync } from "node:fs";
import { InputError } from "../../../static/src/fields/inputs";
import { stuka } from "../../../static/src/rules/tabletop/blitzkrieg";
import { withFaces } from "../../../static/src/rules/tabletop/dice";
import { artilleryIndirect } from "../../../static/src/rules/tabletop/jerusalem";

const { numbers, situations } = JSON.parse(readFileSync(0, "utf8"));
const answers = [];
for (const { dice: faces, target, aa_weapons, correction } of situations) {
  try {
    answers.push(
      withFaces(faces, (dice) =>
        target ? String(stuka(dice, numbers, target, aa_weapons)) : artilleryIndirect(dice, numbers, correction),
      ),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    answers.push("bad dice");
  }
}
process.stdout.write(JSON.stringify(answers));
