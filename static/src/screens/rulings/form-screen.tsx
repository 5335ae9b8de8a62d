import { situationOf } from "../../components/forms/answers";
import { PlainForm } from "../../components/forms/field-form";
import { judge } from "../../components/rulings/evaluation";
import { ClearButton, useTally } from "../../components/rulings/tally";
import { VerdictPanel } from "../../components/rulings/verdict-panel";
import type { Json } from "../../lib/json";
import { route } from "../../lib/router";
import type { RulingDescription } from "../../rules/verdict";
import { useRulebook } from "../../session/hooks";
import { Citation } from "../../ui/citation";
import { Screen } from "../../ui/screen";

/** Any ruling, asked for by the fields that it declares. */
export function FormScreen({ ruling: { id, title, rule, fields } }: { ruling: RulingDescription }) {
  const tally = useTally<Json>(id, {});
  const judgement = judge(useRulebook(), id, situationOf(fields, tally.value));
  return (
    <Screen
      title={title}
      back={route("rulings")}
      aside={<ClearButton tally={tally} />}
      footer={<VerdictPanel judgement={judgement} tally={tally} />}
    >
      <PlainForm fields={fields} answers={tally.value} fault={judgement.fault} onChange={tally.change} />
      <p class="spread">
        <span class="muted">Read the rule</span>
        <Citation rule={rule} />
      </p>
    </Screen>
  );
}
