import type { Draft } from "../../battle";
import { useRecord } from "../../components/recording/use-record";
import { go } from "../../lib/router";
import { useBattle, usePhone, useScenarioState } from "../../session";
import { Button, Notice, Segmented, TextField } from "../../ui";
import { BorePicker, USUAL_BORE_MM } from "./bore-picker";
import { missionsLeft, type Support } from "./missions";

const SUPPORTS = [
  { value: "artillery", label: "Artillery", setting: "off_map_artillery" },
  { value: "air", label: "Air strike", setting: "air_strikes" },
] as const;
const CONDITIONS = {
  artillery: "The observer must see the target and be in touch with the guns.",
  air: "The target must be in the open, a weapon that has fired, or a building.",
};

/** Records a call, and opens its countdown. */
export function useCall(): (mission: Omit<Draft<"mission_called">, "kind">) => Promise<boolean> {
  const record = useRecord();
  return async (mission) => {
    const [called] = (await record({ ...mission, kind: "mission_called" }, "Mission called.")) ?? [];
    if (called) go(`#/support/${called.id}`);
    return Boolean(called);
  };
}

export function CallForm() {
  const phone = usePhone();
  const { sides } = phone.setup;
  const battle = useBattle();
  const call = useCall();
  const [chosen, setSupport] = useScenarioState<Support>("support:kind", "artillery");
  const [side, setSide] = useScenarioState<string | null>("support:side", null);
  const [bore, setBore] = useScenarioState("support:bore", USUAL_BORE_MM);
  const [target, setTarget] = useScenarioState("support:target", "");

  const allowed = SUPPORTS.filter(({ setting }) => battle.numbers[setting]);
  const support = (allowed.find(({ value }) => value === chosen) ?? allowed[0])?.value;
  if (!support) {
    return (
      <Notice rule="II.3.1">
        This scenario has no off-map artillery or air strikes.{" "}
        {phone.local ? <Button href="#/scenarios/amend">Change the rules</Button> : "The organiser can allow them."}
      </Notice>
    );
  }
  const submit = async () => {
    const bore_mm = support === "artillery" ? bore : undefined;
    if (side && (await call({ side, support, bore_mm, target: target.trim() || undefined }))) setTarget("");
  };
  const callers = sides.map(({ id, name }) => ({
    value: id,
    label: name,
    hint: `${missionsLeft(battle, id, support)} left`,
  }));
  return (
    <>
      {allowed.length > 1 && (
        <Segmented label="Support" hideLabel options={allowed} value={support} onChange={setSupport} />
      )}
      <Segmented label="Called by" options={callers} value={side} onChange={setSide} columns={2} />
      {support === "artillery" && <BorePicker value={bore} onChange={setBore} />}
      <TextField label="Target" hint={CONDITIONS[support]} value={target} onChange={setTarget} maxLength={60} />
      <Button tone="primary" disabled={!side} onClick={submit}>
        {side ? "Call it in" : "Choose who calls it"}
      </Button>
    </>
  );
}
