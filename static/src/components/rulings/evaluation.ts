import { type Field, InputError } from "../../fields/inputs";
import type { Verdict } from "../../generated/rules";
import type { Json } from "../../lib/json";
import type { Rulebook } from "../../rules/book";
import { fieldInUnits } from "../../rules/book-units";
import { decide } from "../../rules/tmhs";
import { type Fault, faultSentence, labelsAt } from "../forms/answers";

/** A situation with its verdict, or with what it still lacks. */
export interface Evaluation {
  ruling: string;
  situation: Json;
  /** The tag of the vehicle that it is about. */
  subject?: string;
  verdict?: Verdict;
  /** An answer that is wrong. One that is only missing so far is not shown as a mistake. */
  fault?: Fault;
  /** What to do next, while there is no verdict. */
  prompt?: string;
}

export function fieldsOf(book: Rulebook, ruling: string): Field[] {
  return book.rulings.find(({ id }) => id === ruling)?.fields.map((field) => fieldInUnits(field, book.numbers)) ?? [];
}

export function choicesOf(book: Rulebook, ruling: string, name: string): [value: string, label: string][] {
  const field = fieldsOf(book, ruling).find((each) => each.name === name);
  return field?.type === "choice" ? field.options : [];
}

export function evaluate(book: Rulebook, ruling: string, situation: Json): Evaluation {
  try {
    return { ruling, situation, verdict: decide(book, ruling, situation) };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const fields = fieldsOf(book, ruling);
    const [missing, proviso] = fault.problem.match(/^is required(.*)/) ?? [];
    return missing
      ? { ruling, situation, prompt: `Still needed: ${labelsAt(fields, fault.field).join(", ")}${proviso}` }
      : { ruling, situation, fault, prompt: faultSentence(fields, fault) };
  }
}
