import type { State, Subject } from "../../battle";
import type { Rulebook } from "../../rules/book";
import { choicesOf } from "./evaluation";

/** The name of each class of vehicle, by its id. */
export const vehicleClasses = (book: Rulebook) => new Map(choicesOf(book, "vehicle-kill", "target"));

/** By number, since that is what a referee reads off the tag. */
export function vehiclesIn({ subjects }: State): Subject[] {
  return [...subjects.values()]
    .filter(({ vehicle }) => vehicle)
    .sort((one, other) => (one.number ?? "").localeCompare(other.number ?? "", "en", { numeric: true }));
}
