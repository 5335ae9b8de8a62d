import { tapeLeft } from "../../battle/features/minefields";
import { namedMinefieldPins, recordedField } from "../../components/map/minefield-pins";
import { SideChoice, useFirstSide, useScenarioForm } from "../../components/recording/record-form";
import { useRecord } from "../../components/recording/use-record";
import { go, route } from "../../lib/router";
import { sideName, useBattle, usePhone } from "../../session";
import { useUnits } from "../../session/use-units";
import { Button, Screen, Segmented, TextField } from "../../ui";
import { Stepper } from "../../ui/stepper";
import { Toggle } from "../../ui/toggle";

const DISTANCE = { least: 1, steps: [1, 10] };

export function LayScreen({ taped }: { taped: boolean }) {
  const { setup } = usePhone();
  const battle = useBattle();
  const { unit, units } = useUnits();
  const record = useRecord();
  const { values, bind, bindToggle, clear } = useScenarioForm(taped ? "tape" : "mines", {
    name: "",
    layer: "",
    side: useFirstSide(),
    width_yd: 10,
    depth_yd: 10,
    mines: 1,
    before_play: false,
    inside_tape: false,
  });
  const { side, width_yd, depth_yd, mines, before_play, inside_tape } = values;
  const name = values.name.trim() || `Field ${battle.minefields.length + 1}`;
  const layer = values.layer.trim() || `${sideName(setup, side)} engineers`;
  const pinned = namedMinefieldPins(setup, battle).filter((pin) => !recordedField(battle, pin));
  const choosePin = (chosen: string) => {
    bind("name").onChange(chosen);
    bind("side").onChange(pinned.find((pin) => pin.name === chosen)?.side ?? side);
  };
  const pinNames = [...new Set(pinned.flatMap((pin) => pin.name ?? []))].map((value) => ({ value, label: value }));
  const lay = async () => {
    const own = taped
      ? { kind: "minefield_taped" as const, before_play }
      : { kind: "mines_laid" as const, mines, inside_tape };
    const [laid] = (await record({ ...own, name, side, layer, width_yd, depth_yd }, `${name} is laid.`)) ?? [];
    if (!laid) return;
    clear();
    go(route("mines", laid.id), { replace: true });
  };
  const footer = (
    <>
      {taped && (
        <p>
          Takes{" "}
          <strong>
            {2 * (width_yd + depth_yd)} {unit}
          </strong>{" "}
          of tape. {sideName(setup, side)} has {tapeLeft(battle, side)} {unit} left.
        </p>
      )}
      <Button tone="primary" onClick={lay}>
        Lay it
      </Button>
    </>
  );
  return (
    <Screen title={taped ? "Tape a field" : "Lay real mines"} back={route("mines")} footer={footer}>
      {pinNames.length > 0 && (
        <Segmented label="Pinned on the map" options={pinNames} columns={2} value={name} onChange={choosePin} />
      )}
      <SideChoice {...bind("side")} />
      {!taped && <Stepper label="Mines" least={1} most={9999} {...bind("mines")} />}
      <Stepper label="Width" hint={units} most={2000} {...DISTANCE} {...bind("width_yd")} />
      <Stepper label="Depth" hint={units} most={300} {...DISTANCE} {...bind("depth_yd")} />
      {taped && battle.starts_at <= battle.at && (
        <Toggle label="It was laid before play began" {...bindToggle("before_play")} />
      )}
      {!taped && <Toggle label="Inside a taped field" {...bindToggle("inside_tape")} />}
      <TextField
        label="Laid by"
        hint="They must pick it all up after play."
        placeholder={layer}
        maxLength={60}
        {...bind("layer")}
      />
      <TextField label="Name or place" placeholder={name} maxLength={60} {...bind("name")} />
    </Screen>
  );
}
