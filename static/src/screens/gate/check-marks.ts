import { idOf, type Setup, type State, type Subject } from "../../battle";
import { macOf } from "../../phone/records";
import type { Check } from "./checks";

/** A man with no value, such as a walk-on, has not met the check. A vehicle with none is not asked. */
export function checksOf({ columns = [] }: Setup, { aliases, checks_met }: State, man: Subject): Check[] {
  const asked = columns.filter(({ kind, values }) => kind === "check" && (man.role || Object.hasOwn(values, man.id)));
  if (!asked.length) return [];
  // A check that was met under a spare tag follows the man when that tag is linked to him.
  const others = [...aliases.ids.keys()].filter((alias) => idOf(aliases, alias) === man.id);
  return asked.map(({ label, key = "", values }) => {
    const token = macOf(man.id, key);
    const tokens = [token, ...others.map((alias) => macOf(alias, key))];
    const records = checks_met.filter((mark) => tokens.includes(mark.token)).map(({ id }) => id);
    const { text = "", met } = values[man.id] ?? {};
    return { label, text, token, records, met: Boolean(met) || records.length > 0 };
  });
}
