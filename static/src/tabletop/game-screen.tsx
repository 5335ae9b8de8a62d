import { useLayoutEffect } from "preact/hooks";
import { route } from "../lib/router";
import { Menu } from "../ui/menu";
import { Screen, Section } from "../ui/screen";
import type { Game } from "./api";
import { RollList } from "./rolls";
import { useOpenForm, useRolls } from "./storage";

const RECENT = 2;

export function GameScreen({ game }: { game: Game }) {
  const [rolls] = useRolls(game);
  const [, setOpen] = useOpenForm(game);
  useLayoutEffect(() => setOpen(null), []);
  const chapters = [...new Set(game.rulings.map(({ chapter }) => chapter))];
  return (
    <Screen title={game.title} back={route()}>
      {rolls.length > 0 && (
        <Section title="Latest rolls">
          <RollList game={game} rolls={rolls.slice(0, RECENT)} />
        </Section>
      )}
      {chapters.map((title) => (
        <Section key={title} title={title}>
          <Menu
            items={game.rulings
              .filter(({ chapter }) => chapter === title)
              .map(({ id, title }) => ({ title, href: route(game.id, id) }))}
          />
        </Section>
      ))}
      <p class="muted">{game.credit}</p>
    </Screen>
  );
}
