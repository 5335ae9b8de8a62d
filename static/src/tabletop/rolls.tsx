import { useState } from "preact/hooks";
import { route } from "../lib/router";
import { Button, Menu, Screen } from "../ui";
import type { Game } from "./api";
import { MOST_ROLLS, type Roll, useCounts, useForms, useOpenForm, useRolls } from "./storage";

const MOST_FACES_LISTED = 12;

const titleOf = (game: Game, ruling: string) => game.rulings.find(({ id }) => id === ruling)?.title ?? ruling;

export function RollList({ game, rolls }: { game: Game; rolls: readonly Roll[] }) {
  const items = rolls.map(({ number, at, ruling, verdict: { call, dice } }) => {
    const faces = dice.length > MOST_FACES_LISTED ? `${dice.length} dice` : dice.join(", ");
    const time = new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short" });
    return {
      title: `${titleOf(game, ruling)}: ${call.split(". ")[0]?.replace(/\.$/, "")}`,
      hint: [time, faces].filter(Boolean).join(" · "),
      href: route(game.id, "rolls", String(number)),
    };
  });
  return <Menu items={items} />;
}

export function RollsScreen({ game }: { game: Game }) {
  const [rolls, setRolls] = useRolls(game);
  const [forms, setForms] = useForms(game);
  const [counts, setCounts] = useCounts(game);
  const [, setOpen] = useOpenForm(game);
  const [cleared, setCleared] = useState<{ rolls: Roll[]; forms: typeof forms; counts: typeof counts }>();
  const load = (saved: NonNullable<typeof cleared>) => {
    setRolls(saved.rolls);
    setForms(saved.forms);
    setCounts(saved.counts);
    setOpen(null);
  };
  const clear = () => {
    setCleared({ rolls, forms, counts });
    load({ rolls: [], forms: {}, counts: {} });
  };
  const aside = rolls.length > 0 && (
    <Button small onClick={clear}>
      New game
    </Button>
  );
  return (
    <Screen title="Rolls so far" back={route(game.id)} aside={aside}>
      {rolls.length > 0 ? <RollList game={game} rolls={rolls} /> : <p class="empty">No dice have been thrown yet.</p>}
      {rolls.length === 0 && cleared && <Button onClick={() => load(cleared)}>Undo: bring the last game back</Button>}
      <p class="muted">This device keeps the latest {MOST_ROLLS} rolls of each game.</p>
    </Screen>
  );
}
