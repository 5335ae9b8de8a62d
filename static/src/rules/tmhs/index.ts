/** Every TMHS ruling. A screen that needs only one can import it from its chapter. */

import type { Rulebook } from "../book";
import type { Verdict } from "../verdict";
import * as assault from "./assault";
import { lookUp } from "./lookup";
import type { Ruling } from "./working";

const CHAPTERS: object[] = [assault];
const WRITTEN_OUT: Ruling[] = CHAPTERS.flatMap(Object.values).filter((each) => each.id);

/** Throws an `InputError` for a malformed or impossible situation. */
export function decide(book: Rulebook, id: string, situation: unknown): Verdict {
  const written = WRITTEN_OUT.find((each) => each.id === id);
  return written ? written(book, situation) : lookUp(book, id, situation);
}
