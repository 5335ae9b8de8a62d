import menus from "manifests:rulingsMenu";
import { Chapters } from "../../components/rulings/chapters";
import { outcomeWords } from "../../components/rulings/outcomes";
import { useTally } from "../../components/rulings/tally";
import { route } from "../../lib/router";
import { isOff } from "../../rules/house-rules";
import { useBattle, useClockTime, usePhone, useRulebook } from "../../session";
import { menuSections } from "../../session/manifest";
import { Button, Menu, MenuSection, ruleName, Screen, Section } from "../../ui";
import "./rulings.css";

const RECENT = 3;
/** These rulings need dice, so they are made on the support screen. */
const SUPPORT_RULE = "II.3.1";

export function RulingsMenu() {
  const book = useRulebook();
  const rulings = book.rulings.filter(({ id }) => !isOff(book, "rulings", id));
  const section = menuSections(menus, usePhone(), useBattle());
  const tiles = section("tiles");
  const reference = (
    <Button small href={route("reference")}>
      Reference
    </Button>
  );
  return (
    <Screen title="Rulings" aside={reference}>
      {tiles.length > 0 && (
        <div class="ruling-tiles">
          {tiles.map((tile) => (
            <Tile key={tile.screen} {...tile} />
          ))}
        </div>
      )}
      <Menu items={section("field")} />
      <Section title="Every ruling">
        <Chapters
          name="rulings"
          items={rulings
            .filter(({ rule }) => rule !== SUPPORT_RULE)
            .map(({ id, title, rule }) => ({
              rule,
              title,
              hint: ruleName(rule),
              href: tiles.find(({ ruling }) => ruling === id)?.href ?? route("rulings", id),
            }))}
        />
      </Section>
      <Recent />
    </Screen>
  );
}

/** Opens the screen with its unfinished tally. A tally that has been recorded is cleared first. */
function Tile({ screen, title, hint }: { screen: string; title: string; hint?: string }) {
  const { begun, recorded, clear } = useTally(screen, {});
  return (
    <a class="stack gap-1 ruling-tile" href={route(screen)} onClick={recorded ? clear : undefined}>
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
  return <MenuSection title="Last recorded" items={items} />;
}
