import { useLayoutEffect } from "preact/hooks";
import { groupBy } from "../lib/group-by";
import { route } from "../lib/router";
import { MenuSection, Screen, Section } from "../ui";
import type { Game } from "./api";
import { RollList } from "./rolls";
import { useOpenForm, useRolls } from "./storage";

const RECENT = 2;

export function GameScreen({ game }: { game: Game }) {
  const [rolls] = useRolls(game);
  const [, setOpen] = useOpenForm(game);
  useLayoutEffect(() => setOpen(null), []);
  return (
    <Screen title={game.title} back={route()}>
      {rolls.length > 0 && (
        <Section title="Latest rolls">
          <RollList game={game} rolls={rolls.slice(0, RECENT)} />
        </Section>
      )}
      {groupBy(game.rulings, ({ chapter }) => chapter).map(([chapter, rulings]) => (
        <MenuSection
          key={chapter}
          title={chapter}
          items={rulings.map(({ id, title }) => ({ title, href: route(game.id, id) }))}
        />
      ))}
      <p class="muted">{game.credit}</p>
    </Screen>
  );
}
