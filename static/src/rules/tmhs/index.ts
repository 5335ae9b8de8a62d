/** Every TMHS ruling. A screen that needs only one can import it from its own module. */

import type { Verdict } from "../../generated/rules";
import type { Rulebook } from "../book";
import * as assault from "./assault";
import * as blast from "./blast";
import * as fire from "./fire";
import * as kill from "./kill";
import { lookUp } from "./lookup";
import * as mines from "./mines";
import * as ranges from "./ranges";
import * as support from "./support";
import type { Ruling } from "./working";

const CHAPTERS: object[] = [ranges, fire, assault, blast, support, kill, mines];
const WRITTEN_OUT: Ruling[] = CHAPTERS.flatMap(Object.values).filter((each) => each.id);

/** Throws an `InputError` for a malformed or impossible situation. */
export function decide(book: Rulebook, id: string, situation: unknown): Verdict {
  const written = WRITTEN_OUT.find((each) => each.id === id);
  return written ? written(book, situation) : lookUp(book, id, situation);
}
