import { useState } from "preact/hooks";
import type { Mission } from "../../battle";
import { useRecord } from "../../components/recording/use-record";
import { choicesOf } from "../../components/rulings/evaluation";
import { InputError } from "../../fields/inputs";
import type { Rulebook } from "../../rules/book";
import { exact } from "../../rules/fraction";
import type { StukaTable } from "../../rules/tabletop/blitzkrieg";
import { Dice, withFaces } from "../../rules/tabletop/dice";
import { landsTrue } from "../../rules/tabletop/jerusalem";
import { useRulebook, useScenarioState } from "../../session";
import { useUnits } from "../../session/use-units";
import { Button, Notice, Segmented, TextField } from "../../ui";
import { Stepper } from "../../ui/stepper";
import { BorePicker, USUAL_BORE_MM } from "./bore-picker";
import { resolve, type Sighting } from "./missions";
import { randomRoll } from "./random-roll";

const FIRST_SIGHTING: Sighting = { bore_mm: USUAL_BORE_MM, target: "infantry", aa_weapons: 0 };
const MOST_AA_WEAPONS = 20;
const DICE_ORDER = {
  artillery: "The clock direction from 1 to 12, then a D10.",
  air: "A D6 to find the target, then the defenders', then the bomb's.",
};

/** Rolls for a mission once it is due, or takes the faces of real dice. */
export function DiceForm({ mission, due }: { mission: Mission; due: boolean }) {
  const book = useRulebook();
  const record = useRecord();
  const [sighting, setSighting] = useScenarioState(`support:${mission.id}`, FIRST_SIGHTING);
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const see = (change: Partial<Sighting>) => setSighting({ ...sighting, ...change });
  const faces = (typed.match(/[^\s,]+/g) ?? []).map(Number);
  const diceless = mission.support === "artillery" && landsTrue(book.numbers, mission.corrects !== null);

  const settle = () => {
    const procedure = (dice: Dice) => resolve(book, mission, sighting, dice);
    try {
      const result = faces.length ? withFaces(faces, procedure) : procedure(new Dice(randomRoll));
      void record({ kind: "mission_resolved", mission: mission.id, ...result }, result.verdict.call);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.problem);
    }
  };
  return (
    <>
      {mission.support === "air" ? (
        <AirTarget book={book} sighting={sighting} see={see} />
      ) : (
        mission.bore_mm === null && <BorePicker value={sighting.bore_mm} onChange={(bore_mm) => see({ bore_mm })} />
      )}
      <details hidden={diceless}>
        <summary>Use real dice</summary>
        <TextField
          label="Faces thrown"
          hint={DICE_ORDER[mission.support]}
          value={typed}
          onChange={(text) => {
            setTyped(text);
            setProblem("");
          }}
          maxLength={100}
        />
      </details>
      {problem && (
        <Notice tone="warning" alert>
          {problem}
        </Notice>
      )}
      <Button tone="primary" disabled={!due} onClick={settle}>
        {diceless ? "Land it" : faces.length ? "Use these dice" : "Roll the dice"}
      </Button>
      {!due && <p class="muted">The dice wait until the mission arrives.</p>}
    </>
  );
}

interface AirTargetProps {
  book: Rulebook;
  sighting: Sighting;
  see: (change: Partial<Sighting>) => void;
}

function AirTarget({ book, sighting, see }: AirTargetProps) {
  const { units } = useUnits();
  const targets = choicesOf(book, "air-strike", "target").map(([value, label]) => ({ value, label }));
  const reach = exact(Number(book.numbers.ground_scale_yd)).mul(exact((book.numbers.stuka as StukaTable).aa_reach));
  return (
    <>
      <Segmented
        label="Target"
        options={targets}
        columns={3}
        value={sighting.target}
        onChange={(target) => see({ target })}
      />
      <Stepper
        label="AA weapons"
        hint={`Within ${reach} ${units} of it`}
        steps={[1]}
        most={MOST_AA_WEAPONS}
        value={sighting.aa_weapons}
        onChange={(aa_weapons) => see({ aa_weapons })}
      />
    </>
  );
}
