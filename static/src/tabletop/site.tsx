import { ColourChoice } from "../components/colour-choice";
import { route, usePath } from "../lib/router";
import { useShared } from "../lib/shared";
import { useColourMode } from "../session/colour-mode";
import { announcement } from "../ui/announce";
import { Menu } from "../ui/menu";
import { Screen } from "../ui/screen";
import { type Game, useAsked } from "./api";
import { GameScreen } from "./game-screen";
import { ProcedureScreen } from "./procedure-screen";
import { ReferenceScreen } from "./reference-screen";
import { RollScreen } from "./roll-screen";
import { RollsScreen } from "./rolls";
import "./site.css";
import { Waiting } from "./waiting";

interface Cover {
  id: string;
  title: string;
  about: string;
}

export function Site({ games }: { games: readonly Cover[] }) {
  useColourMode();
  const spoken = useShared(announcement);
  const [id, ...path] = usePath();
  const cover = games.find((game) => game.id === id);
  return (
    <>
      <header class="tabletop-band">
        <a href={route()}>{cover ? "Tabletop" : "Umpire · Tabletop"}</a>
        {cover && <a href={route(cover.id, "reference")}>Reference</a>}
        {cover && <a href={route(cover.id, "rolls")}>Rolls</a>}
      </header>
      <main>{cover ? <InGame key={cover.id} cover={cover} path={path} /> : <Shelf games={games} />}</main>
      <div class="unseen" role="status">
        <p key={spoken.turn}>{spoken.text}</p>
      </div>
    </>
  );
}

function Shelf({ games }: { games: readonly Cover[] }) {
  return (
    <Screen title="Tabletop games">
      <p>Set a situation, see its exact odds, then roll or enter the dice that you threw.</p>
      <Menu items={games.map(({ id, title, about }) => ({ title, hint: about, href: route(id) }))} />
      <ColourChoice />
      <p class="muted">
        For a live battle, open the <a href="/">field app</a> or the <a href="/desk">organiser's desk</a>.
      </p>
    </Screen>
  );
}

function InGame({ cover, path: [page, item] }: { cover: Cover; path: string[] }) {
  const asked = useAsked<Game>(`rulebooks/${cover.id}`);
  const game = asked.reply;
  if (!game) {
    return (
      <Screen title={cover.title} back={route()}>
        <Waiting asked={asked} />
      </Screen>
    );
  }
  if (page === "reference") return <ReferenceScreen game={game} rule={item} />;
  if (page === "rolls") return item ? <RollScreen game={game} number={Number(item)} /> : <RollsScreen game={game} />;
  const procedure = game.rulings.find(({ id }) => id === page);
  return procedure ? <ProcedureScreen key={page} game={game} procedure={procedure} /> : <GameScreen game={game} />;
}
