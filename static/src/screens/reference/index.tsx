import { REFERENCE } from "../../generated/reference";
import type { RouteProps } from "../../session";
import { Contents } from "./contents";
import { entryFor, type ReferenceEntry } from "./entries";
import { EntryScreen } from "./entry-screen";
import "./reference.css";

const entries = REFERENCE as ReferenceEntry[];

export default function Reference({ path: [rule] }: RouteProps) {
  const entry = rule && entryFor(entries, rule);
  return entry ? <EntryScreen entry={entry} entries={entries} /> : <Contents entries={entries} missing={rule} />;
}
