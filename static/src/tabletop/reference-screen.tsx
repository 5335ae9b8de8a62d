import { useState } from "preact/hooks";
import { BookTable } from "../components/forms/book-table";
import { matchesQuery } from "../components/text-search";
import { route } from "../lib/router";
import { Button, Screen, TextField } from "../ui";
import { historyBackOr } from "../ui/history-back";
import "./reference.css";
import { type Game, useApi } from "./api";
import { Waiting } from "./waiting";

interface GameReferenceEntry {
  rule: string;
  title: string;
  text: string;
  reading?: string;
  table?: string[][];
}

const matches = (entry: GameReferenceEntry, search: string) => matchesQuery(Object.values(entry).join(" "), search);

/** The whole book, or the one section that `rule` cites. */
export function ReferenceScreen({ game, rule }: { game: Game; rule?: string }) {
  const request = useApi<{ entries: GameReferenceEntry[] }>(`rulebooks/${game.id}/reference`);
  const [search, setSearch] = useState("");
  const entries = request.reply?.entries.filter((entry) => (rule ? entry.rule === rule : matches(entry, search)));
  return (
    <Screen title="Reference" back={rule ? historyBackOr(route(game.id)) : route(game.id)}>
      {!rule && <TextField label="Find" value={search} onChange={setSearch} />}
      {!entries && <Waiting request={request} />}
      {entries?.length === 0 && <p class="empty">Nothing in the reference matches.</p>}
      {entries?.map((entry) => (
        <article key={entry.rule} class="card stack game-entry">
          <h2>{entry.title}</h2>
          <p>{entry.text}</p>
          {entry.table && <BookTable rows={entry.table} />}
          {entry.reading && (
            <p class="muted">
              <strong>Our reading.</strong> {entry.reading}
            </p>
          )}
        </article>
      ))}
      {rule && <Button href={route(game.id, "reference")}>The whole reference</Button>}
      <p class="muted">{game.credit}</p>
    </Screen>
  );
}
