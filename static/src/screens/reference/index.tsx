import { useEffect, useState } from "preact/hooks";
import { Observable, useObservable } from "../../lib/observable";
import { route } from "../../lib/router";
import type { RouteProps } from "../../session";
import { Button, Notice, Screen } from "../../ui";
import { Contents } from "./contents";
import { entryFor, type ReferenceEntry } from "./entries";
import { EntryScreen } from "./entry-screen";
import "./reference.css";

/** The service worker answers this from its cache. */
const ADDRESS = "/api/v1/rulebooks/tmhs/reference";
const loaded = new Observable<ReferenceEntry[] | null>(null);

async function load(): Promise<void> {
  const { entries } = await (await fetch(ADDRESS)).json();
  if (!Array.isArray(entries)) throw new Error("The reply is not the reference.");
  loaded.set(entries);
}

export default function Reference({ path: [rule] }: RouteProps) {
  const entries = useObservable(loaded);
  if (!entries) return <Loading />;
  const entry = rule && entryFor(entries, rule);
  return entry ? <EntryScreen entry={entry} entries={entries} /> : <Contents entries={entries} missing={rule} />;
}

function Loading() {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!failed) load().catch(() => setFailed(true));
  }, [failed]);
  return (
    <Screen title="Reference" back={route("rulings")}>
      {!failed && (
        <p class="muted" aria-busy="true">
          Loading…
        </p>
      )}
      {failed && (
        <Notice tone="warning" title="This phone has not stored the reference" alert>
          <p>It needs the server to fetch it. Rulings work without it.</p>
          <Button onClick={() => setFailed(false)}>Try again</Button>
        </Notice>
      )}
    </Screen>
  );
}
