import { Chapters } from "../../components/rulings/chapters";
import { outcomeWords } from "../../components/rulings/outcomes";
import { useTally } from "../../components/rulings/tally";
import { route } from "../../lib/router";
import { useBattle, useClockTime, usePhone, useRulebook } from "../../session/hooks";
import { mayRecord } from "../../session/roles";
import { Button } from "../../ui/button";
import { ruleName } from "../../ui/citation";
import { Menu } from "../../ui/menu";
import { Screen, Section } from "../../ui/screen";
import "./rulings.css";

const RECENT = 3;
const OWN_SCREENS: Record<string, string> = {
  "close-assault": route("assault"),
  "area-fire": route("fire"),
  "vehicle-kill": route("kill"),
};
/** Each is offered only to a post that can record the kind of action beside it. */
const IN_THE_FIELD = [
  { area: "vehicles", kind: "vehicle_registered", title: "Vehicles", hint: "Wrecks, captures and owners' consents" },
  { area: "mines", kind: "mines_recovered", title: "Minefields", hint: "Lay, clear and recover" },
  {
    area: "units",
    kind: "ejected",
    title: "Guns and special units",
    hint: "Ammunition, paradrops, bridges, ejections",
  },
  { area: "support", kind: "mission_called", title: "Off-map support", hint: "Artillery and air strikes" },
] as const;
/** Its rulings throw dice, which the support screen sees to. */
const SUPPORT_RULE = "II.3.1";

export function RulingsMenu() {
  const { numbers, rulings } = useRulebook();
  const hasSupport = numbers.off_map_artillery || numbers.air_strikes;
  const phone = usePhone();
  const jobs = IN_THE_FIELD.filter(({ area, kind }) => mayRecord(phone, kind) && (hasSupport || area !== "support"));
  const reference = (
    <Button small href={route("reference")}>
      Reference
    </Button>
  );
  return (
    <Screen title="Rulings" aside={reference}>
      <div class="ruling-tiles">
        <Tile area="assault" title="Close assault" hint="Count the weapons" />
        <Tile area="fire" title="Area fire" hint="Suppressive or searching" />
        <Tile area="kill" title="Vehicle kill" hint="Guns, grenades, mines" />
      </div>
      <Menu items={jobs.map(({ area, title, hint }) => ({ title, hint, href: route(area) }))} />
      <Section title="Every ruling">
        <Chapters
          name="rulings"
          items={rulings
            .filter(({ rule }) => rule !== SUPPORT_RULE)
            .map(({ id, title, rule }) => ({
              rule,
              title,
              hint: ruleName(rule),
              href: OWN_SCREENS[id] ?? route("rulings", id),
            }))}
        />
      </Section>
      <Recent />
    </Screen>
  );
}

/** Opens on the tally in hand, or on a fresh one if that has been recorded. */
function Tile({ area, title, hint }: { area: string; title: string; hint: string }) {
  const { begun, recorded, clear } = useTally(area, {});
  return (
    <a class="ruling-tile" href={route(area)} onClick={recorded ? clear : undefined}>
      <strong>{title}</strong> <span>{begun && !recorded ? "Carry on with your tally" : hint}</span>
    </a>
  );
}

function Recent() {
  const clockTime = useClockTime();
  const book = useRulebook();
  const titles = new Map(book.rulings.map(({ id, title }) => [id, title]));
  const items = useBattle()
    .rulings.slice(-RECENT)
    .reverse()
    .map(({ action, at, ruling, outcome, call, override }) => ({
      title: titles.get(ruling) ?? ruling,
      hint: override ? `Referee's ruling: ${outcomeWords(book, ruling, outcome)}` : call,
      badge: clockTime(at),
      href: route("rulings", "recorded", action),
    }));
  return items.length === 0 ? null : (
    <Section title="Last recorded">
      <Menu items={items} />
    </Section>
  );
}
