import { nameOf } from "../../battle";
import { route } from "../../lib/router";
import { duration } from "../../lib/time";
import { sideName, useBattle, usePhone, usePlayed } from "../../session";
import { MenuSection } from "../../ui";

/** The clocks of other screens, listed so that a referee can watch them all in one place. */
export function OtherClocks() {
  const { setup } = usePhone();
  const { at, ended_at, missions, lanes, minefields, subjects } = useBattle();
  const played = usePlayed();
  const row = (title: string, hint: string | undefined, due: number | null, ...path: string[]) => ({
    title,
    hint,
    badge: due === null ? "Paused" : due > at ? `${duration(due - at)} left` : "Due now",
    href: route(...path),
  });
  const items = [
    ...missions
      .filter(({ resolved }) => !resolved && played("artillery"))
      .map(({ id, side, support, due_at }) =>
        row(support === "air" ? "Air strike" : "Artillery", sideName(setup, side), due_at, "support", id),
      ),
    ...lanes
      .filter(({ open, opens_at }) => !open && opens_at !== null && played("mines"))
      .map(({ id, field, opens_at }) =>
        row("Lane", minefields.find((each) => each.id === field)?.name, opens_at, "mines", field, id),
      ),
    ...[...subjects.values()]
      .filter(({ status }) => status === "wreck" && played("vehicles"))
      .map((wreck) => row("Wreck", nameOf(wreck), wreck.due_at, "vehicles", wreck.tag)),
  ];
  return ended_at === null ? <MenuSection title="Missions, lanes and wrecks" items={items} /> : null;
}
