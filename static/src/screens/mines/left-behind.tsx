import { useMemo } from "preact/hooks";
import type { Minefield } from "../../battle";
import { route } from "../../lib/router";
import { inUnits } from "../../rules/units";
import { usePhone, useScenarioChoice } from "../../session";
import { MenuSection } from "../../ui";
import { stillOut } from "./field";

const LAYING = ["mines_laid", "minefield_taped"];

const isDown = (field: Minefield) => (field.taped ? !field.tape_recovered : field.mines_recovered < field.mines);

/** Mines and tape of other scenarios that are not yet recovered. A row opens its field in that scenario. */
export function LeftBehind() {
  const phone = usePhone();
  const [current, choose] = useScenarioChoice();
  const fields = useMemo(() => {
    const mined = new Set(phone.actions.filter(({ kind }) => LAYING.includes(kind)).map(({ scenario }) => scenario));
    return phone.setup.scenarios
      .filter(({ id }) => id !== current?.id && mined.has(id))
      .flatMap((scenario) => {
        const { minefields, numbers } = phone.battle(scenario.id);
        return minefields.filter(isDown).map((field) => ({ scenario, field, unit: inUnits("yd", numbers) }));
      });
  }, [phone.actions, phone.setup, current]);
  const items = fields.map(({ scenario, field, unit }) => ({
    title: field.name,
    hint: `${scenario.name} · laid by ${field.layer} · ${stillOut(field, unit)}`,
    href: route("mines", field.id),
    onClick: () => choose(scenario.id),
  }));
  return <MenuSection title="Still out in other scenarios" items={items} />;
}
