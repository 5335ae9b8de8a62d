import { useMemo } from "preact/hooks";
import { REFERENCE } from "../../generated/reference";
import { type RouteProps, useRulebook } from "../../session";
import { Contents } from "./contents";
import { entryFor, entryInUnits, type ReferenceEntry } from "./entries";
import { EntryScreen } from "./entry-screen";
import "./reference.css";

export default function Reference({ path: [rule] }: RouteProps) {
  const { numbers } = useRulebook();
  const entries = useMemo(() => (REFERENCE as ReferenceEntry[]).map((each) => entryInUnits(each, numbers)), [numbers]);
  const entry = rule && entryFor(entries, rule);
  return entry ? <EntryScreen entry={entry} entries={entries} /> : <Contents entries={entries} missing={rule} />;
}
