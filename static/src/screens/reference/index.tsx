import { useMemo } from "preact/hooks";
import { REFERENCE } from "../../generated/reference";
import { type RouteProps, usePhone, useRulebook } from "../../session";
import { entriesInForce } from "./club-entries";
import { Contents } from "./contents";
import { entryFor, entryInUnits, type ReferenceEntry } from "./entries";
import { ClubEntryScreen, EntryScreen } from "./entry-screen";
import "./reference.css";

export default function Reference({ path: [rule] }: RouteProps) {
  const [book, { setup }] = [useRulebook(), usePhone()];
  const entries = useMemo(() => {
    const inBook = (REFERENCE as ReferenceEntry[]).map((each) => entryInUnits(each, book.numbers));
    return entriesInForce(inBook, book, setup);
  }, [book, setup]);
  const entry = rule ? entryFor(entries, rule) : undefined;
  if (entry?.inForce) return <ClubEntryScreen entry={entry} />;
  return entry ? <EntryScreen entry={entry} entries={entries} /> : <Contents entries={entries} missing={rule} />;
}
