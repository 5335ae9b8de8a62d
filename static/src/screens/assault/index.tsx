import { useLayoutEffect } from "preact/hooks";
import { fieldsOf, type Judgement, judge } from "../../components/rulings/evaluation";
import { ClearButton, useTally } from "../../components/rulings/tally";
import { VerdictPanel } from "../../components/rulings/verdict-panel";
import { counted } from "../../lib/counted";
import { route } from "../../lib/router";
import type { Rulebook } from "../../rules/book";
import { useRulebook } from "../../session/hooks";
import { useKept } from "../../session/use-scenario-state";
import { Screen } from "../../ui/screen";
import { Segmented } from "../../ui/segmented";
import { Adjustment } from "./adjustment";
import "./assault.css";
import { assaultSituation, type Count, type Force, menIn, NO_COUNT, type Side } from "./count";
import { ForceCount } from "./force-count";

const RULING = "close-assault";

export default function Assault() {
  const book = useRulebook();
  const tally = useTally("assault", NO_COUNT);
  const count = tally.value;
  // Looking at the other side changes nothing, so it must not make a recorded ruling look unrecorded.
  const [side, show] = useKept<Side>("assault-side", "attackers");
  useLayoutEffect(() => {
    if (!tally.begun) show("attackers");
  }, [tally.begun]);
  const judgement = judgeCount(book, count);
  const needs = judgement.verdict?.figures.required_ratio;
  const option = (value: Side, name: string) => ({
    value,
    label: `${name} ${pointsOf(book, count[value], value === "defenders" ? judgement : undefined)}`,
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
      footer={<VerdictPanel judgement={judgement} tally={tally} />}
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
        fault={judgement.fault}
        onChange={(adjustment) => tally.change({ adjustment })}
      />
    </Screen>
  );
}

function judgeCount(book: Rulebook, count: Count): Judgement {
  const situation = assaultSituation(fieldsOf(book, RULING), count);
  if (menIn(count.attackers) === 0) return { ruling: RULING, situation, prompt: "Count the attackers' weapons." };
  if (menIn(count.defenders) === 0)
    return { ruling: RULING, situation, prompt: "Then count the defenders, under Defend." };
  return judge(book, RULING, situation);
}

/** The verdict's figure allows for smoke; until there is one, the weapons' face value. */
function pointsOf(book: Rulebook, { weapons }: Force, defence?: Judgement): number {
  const each = Object.entries(weapons).map(([name, count]) => count * Number(book.numbers[`points_${name}`]));
  return defence?.verdict?.figures.defender_points ?? each.reduce((sum, points) => sum + points, 0);
}
