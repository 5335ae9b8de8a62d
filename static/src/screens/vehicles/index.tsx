import { find, nameOf, STATUS_WORDS } from "../../battle";
import { ofChapter } from "../../components/not-played";
import { vehiclesIn } from "../../components/rulings/vehicles";
import { PickButton } from "../../components/subjects/pick-button";
import { go, route } from "../../lib/router";
import { type RouteProps, sideName, useBattle, useClockTime, usePhone } from "../../session";
import { Menu, Screen } from "../../ui";
import { Register } from "./register";
import { VehicleScreen } from "./vehicle";

export default ofChapter("vehicles", Vehicles);

function Vehicles({ path: [tag] }: RouteProps) {
  const battle = useBattle();
  const vehicle = tag === undefined ? null : find(battle, tag);
  if (vehicle?.vehicle) return <VehicleScreen key={vehicle.id} vehicle={vehicle} facts={vehicle.vehicle} />;
  return tag === undefined || vehicle?.role ? <VehicleList /> : <Register tag={tag} />;
}

function VehicleList() {
  const { setup, local } = usePhone();
  const clockTime = useClockTime();
  const items = vehiclesIn(useBattle()).map((one) => ({
    title: nameOf(one),
    hint: `${sideName(setup, one.side)}${one.side === one.vehicle?.owner_side ? "" : " (captured)"} · ${STATUS_WORDS[one.status]}`,
    badge: one.due_at !== null && one.status !== "ready" && clockTime(one.due_at),
    href: route("vehicles", one.tag),
  }));
  const footer = (
    <PickButton question="Which vehicle?" of="vehicles" onPick={({ subject }) => go(route("vehicles", subject))}>
      {local ? "Find or add a vehicle" : "Scan or add a vehicle"}
    </PickButton>
  );
  return (
    <Screen title="Vehicles" back={route("rulings")} footer={footer}>
      {items.length ? (
        <Menu items={items} />
      ) : (
        <p class="empty">There are no vehicles yet. Add one, with or without a tag.</p>
      )}
    </Screen>
  );
}
