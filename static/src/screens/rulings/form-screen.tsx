import { situationOf } from "../../components/forms/answers";
import { FieldForm } from "../../components/forms/field-form";
import { evaluate, fieldsOf } from "../../components/rulings/evaluation";
import { ClearButton, useTally } from "../../components/rulings/tally";
import { VerdictPanel } from "../../components/rulings/verdict-panel";
import type { Json } from "../../lib/json";
import { route } from "../../lib/router";
import type { RulingDescription } from "../../rules/verdict";
import { usePhone, usePlayed, useRulebook } from "../../session";
import { RuleHint, Screen } from "../../ui";

/** Any ruling, asked for by the fields that it declares. */
export function FormScreen({ ruling: { id, title, rule } }: { ruling: RulingDescription }) {
  const book = useRulebook();
  const smoke = usePlayed()("smoke");
  const options = usePhone().setup.sides.map(({ id, name }): [string, string] => [id, name]);
  const fields = fieldsOf(book, id)
    .filter(({ name }) => smoke || name !== "smoke_blinded")
    .map((field) => ("of_sides" in field ? { ...field, options } : field));
  const tally = useTally<Json>(id, {});
  const evaluation = evaluate(book, id, situationOf(fields, tally.value));
  return (
    <Screen
      title={title}
      back={route("rulings")}
      aside={<ClearButton tally={tally} />}
      footer={<VerdictPanel evaluation={evaluation} tally={tally} />}
    >
      <FieldForm fields={fields} answers={tally.value} fault={evaluation.fault} onChange={tally.change} />
      <RuleHint rule={rule}>Read the rule</RuleHint>
    </Screen>
  );
}
