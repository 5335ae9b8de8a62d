import { useState } from "preact/hooks";
import type { DraftWithout, Gun } from "../../battle";
import { optionsOf, SideChoice, useFirstSide, useForm } from "../../components/recording/record-form";
import { useRecord } from "../../components/recording/use-record";
import { duration } from "../../lib/time";
import { sideName, useBattle, usePhone, usePlayed } from "../../session";
import { Button, Countdown, Segmented, Sheet, TextField } from "../../ui";
import { StatusCard } from "../../ui/status-card";
import { Stepper } from "../../ui/stepper";

const SUPPLIES = { propane: "Propane gun", rounds: "Heavy weapon", unlimited: "Tank or armoured car" };
const STOCKS = { propane: "Boxes", rounds: "Rounds", unlimited: "Nominal load" };
const STATUSES = { ready: "Ready", firing: "Firing", reloading: "Reloading: open a box", dry: "Out of ammunition" };

type GunDraft = DraftWithout<"gun", "gun_fired" | "burst_started" | "burst_stopped" | "ammo_run">;

export function Guns() {
  const { guns } = useBattle();
  const [adding, setAdding] = useState(false);
  return (
    <>
      {guns.length === 0 && <p class="empty">Add a gun to count its boxes or rounds.</p>}
      {guns.map((gun) => (
        <GunCard key={gun.id} gun={gun} />
      ))}
      <Button tone={guns.length ? "plain" : "primary"} onClick={() => setAdding(true)}>
        Add a gun
      </Button>
      {adding && <NewGun place={guns.length + 1} onClose={() => setAdding(false)} />}
    </>
  );
}

function GunCard({ gun }: { gun: Gun }) {
  const { setup, solo } = usePhone();
  const { at } = useBattle();
  const record = useRecord();
  const propane = gun.supply === "propane";
  const own = setup.ccps.find(({ side }) => side === gun.side);
  const ccp = (solo ? setup.ccps[0] : own)?.id;
  const override = own ? undefined : "This CCP serves both sides.";
  const button = (words: string, draft: GunDraft, said: string, main = false) => (
    <Button tone={main ? "primary" : "plain"} onClick={() => record({ ...draft, gun: gun.id }, `${gun.name} ${said}.`)}>
      {words}
    </Button>
  );
  const stock =
    gun.supply === "unlimited" ? "unlimited rounds" : `${gun.left} of ${gun.stock} ${propane ? "boxes" : "rounds"}`;
  const canister = gun.canister ? `, ${gun.canister_left} of ${gun.canister} canister` : "";
  const resting = propane ? duration(gun.left && gun.burst_left) : gun.supply === "rounds" ? gun.left : undefined;
  return (
    <StatusCard
      title={`${gun.name}: ${STATUSES[gun.status]}`}
      detail={`${sideName(setup, gun.side)} · ${stock}${canister}`}
      figure={gun.due_at === null ? resting : <Countdown until={gun.due_at} now={at} />}
      rule={propane ? "I.9.1" : "II.1.4.3"}
    >
      <div class="row">
        {propane && gun.status === "firing" && button("Cease fire", { kind: "burst_stopped" }, "has ceased fire", true)}
        {propane && gun.status !== "firing" && button("Open fire", { kind: "burst_started" }, "is firing", true)}
        {gun.supply === "rounds" && button("Fire a round", { kind: "gun_fired" }, "has fired a round", true)}
        {gun.canister > 0 && button("Fire canister", { kind: "gun_fired", canister: true }, "has fired canister")}
        {ccp &&
          button(
            "Resupplied at CCP",
            { kind: "ammo_run", ccp, override },
            "is resupplied. The runner owes no dead time",
          )}
      </div>
    </StatusCard>
  );
}

function NewGun({ place, onClose }: { place: number; onClose: () => void }) {
  const record = useRecord();
  const played = usePlayed();
  const supplies = optionsOf(SUPPLIES).filter(({ value }) =>
    played(value === "propane" ? "propane_guns" : "artillery"),
  );
  const { values, bind } = useForm({
    name: "",
    side: useFirstSide(),
    supply: (played("propane_guns") ? "propane" : "rounds") as Gun["supply"],
    stock: 4,
    canister: 0,
  });
  const name = values.name.trim() || `Gun ${place}`;
  const propane = values.supply === "propane";
  const add = async () => {
    const canister = propane ? 0 : values.canister;
    if (await record({ kind: "gun_declared", ...values, name, canister }, `${name} is added.`)) onClose();
  };
  return (
    <Sheet title="Add a gun" onClose={onClose}>
      {supplies.length > 1 && <Segmented label="Kind" options={supplies} {...bind("supply")} />}
      <SideChoice {...bind("side")} />
      <Stepper label={STOCKS[values.supply]} least={1} most={999} {...bind("stock")} />
      {!propane && <Stepper label="Of which canister" hint="US 37 mm only" most={999} {...bind("canister")} />}
      <TextField label="Name" placeholder={name} maxLength={60} {...bind("name")} />
      <Button tone="primary" onClick={add}>
        Add
      </Button>
    </Sheet>
  );
}
