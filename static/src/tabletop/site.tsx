import { ColourChoice } from "../components/colour-choice";
import { useObservable } from "../lib/observable";
import { route, usePath } from "../lib/router";
import { isStaticCopy, siteUrl } from "../lib/site";
import { useColourMode } from "../session/colour-mode";
import { Announcer, Menu, Screen } from "../ui";
import { type Game, useApi } from "./api";
import { GameScreen } from "./game-screen";
import { OfflineRules } from "./offline-rules";
import { ProcedureScreen } from "./procedure-screen";
import { download } from "./python/client";
import { ReferenceScreen } from "./reference-screen";
import { RollScreen } from "./roll-screen";
import { RollsScreen } from "./rolls";
import "./site.css";
import { Waiting } from "./waiting";

interface GameSummary {
  id: string;
  title: string;
  about: string;
}

export function Site({ games }: { games: readonly GameSummary[] }) {
  useColourMode();
  const [id, ...path] = usePath();
  const summary = games.find((game) => game.id === id);
  return (
    <>
      <header class="tabletop-band">
        <a href={route()}>{summary ? "Tabletop" : "Umpire · Tabletop"}</a>
        {summary && <a href={route(summary.id, "reference")}>Reference</a>}
        {summary && <a href={route(summary.id, "rolls")}>Rolls</a>}
      </header>
      <main>{summary ? <WithRules summary={summary} path={path} /> : <GameList games={games} />}</main>
      <Announcer />
    </>
  );
}

function GameList({ games }: { games: readonly GameSummary[] }) {
  const mustDownload = useObservable(download)?.step !== "done" && isStaticCopy();
  return (
    <Screen title="Tabletop games">
      <p>Set a situation, see its exact odds, then roll or enter the dice that you threw.</p>
      {mustDownload && <OfflineRules />}
      <Menu items={games.map(({ id, title, about }) => ({ title, hint: about, href: route(id) }))} />
      {!mustDownload && <OfflineRules />}
      <ColourChoice />
      <p class="muted">
        For a live battle, open the <a href={siteUrl()}>field app</a>
        {!isStaticCopy() && (
          <>
            {" "}
            or the <a href={siteUrl("desk")}>organiser's desk</a>
          </>
        )}
        .
      </p>
      <p class="muted">
        <a href={siteUrl("static/licences.txt")}>Software licences</a>
      </p>
    </Screen>
  );
}

/** A static copy has no server to ask, so a game waits for the download. */
function WithRules({ summary, path }: { summary: GameSummary; path: string[] }) {
  const step = useObservable(download)?.step;
  if (step === "done" || (step && !isStaticCopy())) return <InGame key={summary.id} summary={summary} path={path} />;
  return (
    <Screen title={summary.title} back={route()}>
      <OfflineRules />
    </Screen>
  );
}

function InGame({ summary, path: [page, item] }: { summary: GameSummary; path: string[] }) {
  const request = useApi<Game>(`rulebooks/${summary.id}`);
  const game = request.reply;
  if (!game) {
    return (
      <Screen title={summary.title} back={route()}>
        <Waiting request={request} />
      </Screen>
    );
  }
  if (page === "reference") return <ReferenceScreen game={game} rule={item} />;
  if (page === "rolls") return item ? <RollScreen game={game} number={Number(item)} /> : <RollsScreen game={game} />;
  const procedure = game.rulings.find(({ id }) => id === page);
  return procedure ? <ProcedureScreen key={page} game={game} procedure={procedure} /> : <GameScreen game={game} />;
}
