import { useLayoutEffect } from "preact/hooks";
import { ofChapter } from "../../components/not-played";
import { type Evaluation, evaluate, fieldsOf } from "../../components/rulings/evaluation";
import { ClearButton, useTally } from "../../components/rulings/tally";
import { VerdictPanel } from "../../components/rulings/verdict-panel";
import { counted } from "../../lib/counted";
import { go, route } from "../../lib/router";
import type { Rulebook } from "../../rules/book";
import { type RouteProps, useRulebook, useScenarioState } from "../../session";
import { Screen, Segmented } from "../../ui";
import { Adjustment } from "./adjustment";
import "./assault.css";
import { assaultSituation, type Count, type Force, menIn, NO_COUNT, type Side } from "./count";
import { ForceCount } from "./force-count";

const RULING = "close-assault";

export default ofChapter("assaults", Assault);

function Assault({ path: [view] }: RouteProps) {
  const book = useRulebook();
  const tally = useTally("assault", NO_COUNT);
  const count = tally.value;
  // Looking at the other side changes nothing, so it must not make a recorded ruling look unrecorded.
  const [side, show] = useScenarioState<Side>("assault-side", "attackers");
  useLayoutEffect(() => {
    if (!tally.begun) show("attackers");
  }, [tally.begun]);
  // As the tile under Rulings does, this address clears a tally that has been recorded.
  useLayoutEffect(() => {
    if (view !== "new") return;
    if (tally.recorded) tally.clear();
    go(route("assault"), { replace: true });
  }, [view]);
  const evaluation = evaluateCount(book, count);
  const needs = evaluation.verdict?.figures.required_ratio;
  const option = (value: Side, name: string) => ({
    value,
    label: `${name} ${pointsOf(book, count[value], value === "defenders" ? evaluation : undefined)}`,
    hint: [
      counted(menIn(count[value]), "man", "men"),
      ...(value === "attackers" && needs ? [`needs ${needs}:1`] : []),
    ].join(", "),
  });
  return (
    <Screen
      title="Close assault"
      back={route("rulings")}
      aside={<ClearButton tally={tally} />}
      footer={<VerdictPanel evaluation={evaluation} tally={tally} />}
    >
      <div class="assault-sides">
        <Segmented
          label="Side being counted"
          hideLabel
          options={[option("attackers", "Attack"), option("defenders", "Defend")]}
          value={side}
          onChange={show}
        />
      </div>
      <ForceCount side={side} count={count} onChange={tally.change} />
      <Adjustment
        fields={fieldsOf(book, RULING)}
        answers={count.adjustment}
        fault={evaluation.fault}
        onChange={(adjustment) => tally.change({ adjustment })}
      />
    </Screen>
  );
}

function evaluateCount(book: Rulebook, count: Count): Evaluation {
  const situation = assaultSituation(fieldsOf(book, RULING), count);
  if (menIn(count.attackers) === 0) return { ruling: RULING, situation, prompt: "Count the attackers' weapons." };
  if (menIn(count.defenders) === 0)
    return { ruling: RULING, situation, prompt: "Then count the defenders, under Defend." };
  return evaluate(book, RULING, situation);
}

/** The verdict's figure allows for smoke; until there is one, the weapons' face value. */
function pointsOf(book: Rulebook, { weapons }: Force, defence?: Evaluation): number {
  const each = Object.entries(weapons).map(([name, count]) => count * Number(book.numbers[`points_${name}`]));
  return defence?.verdict?.figures.defender_points ?? each.reduce((sum, points) => sum + points, 0);
}
