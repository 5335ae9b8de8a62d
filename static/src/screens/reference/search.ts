/** Finds entries by word, old spelling or paragraph number. */

import { folded } from "../../components/text-search";
import type { Rulebook } from "../../rules/book";
import { ruleName } from "../../ui";
import { filled, type ReferenceEntry, wordsOf } from "./entries";

interface Indexed {
  entry: ReferenceEntry;
  /** Its number in the index first, then any others that it goes by. */
  numbers: string[];
  /** The words of its title, of its aliases, and of the rest: the best place for a match first. */
  tiers: string[][];
}

const NUMBERED = /^[ivx]+\.\d/i;

export function indexOf(entries: readonly ReferenceEntry[], book: Rulebook): Indexed[] {
  return entries.map((entry) => {
    const aliases = entry.aliases ?? [];
    const body = entry.inForce ? [entry.text, ...entry.inForce].join(" ") : filled(wordsOf(entry), book);
    const texts = [entry.title, aliases.filter((alias) => !NUMBERED.test(alias)).join(" ")];
    return {
      entry,
      numbers: [entry.rule, ...aliases.filter((alias) => NUMBERED.test(alias))].map((rule) => rule.toLowerCase()),
      tiers: [...texts, `${entry.inForce ? entry.rule : ruleName(entry.rule).replace(/\d.*/, "")} ${body}`].map(
        indexedWords,
      ),
    };
  });
}

/** The entries that match every term, best first, and otherwise in the book's order. */
export function search(index: readonly Indexed[], query: string): ReferenceEntry[] {
  const terms = termsOf(query);
  return index
    .map((indexed) => ({ entry: indexed.entry, scores: terms.map((term) => score(indexed, term)) }))
    .filter(({ scores }) => scores.every((each) => each > 0))
    .map(({ entry, scores }) => ({ entry, total: scores.reduce((sum, each) => sum + each, 0) }))
    .sort((a, b) => b.total - a.total)
    .map(({ entry }) => entry);
}

function termsOf(query: string): string[] {
  return respelled(query)
    .replace(/\b([iv]{1,3})[. ]\s*(?=\d)/g, "$1.")
    .replace(/(\.\d+)[a-e]\b/g, "$1")
    .split(/[\s,;:?!]+/)
    .map((term) => term.replace(/-/g, "").replace(/^\.|\.$/g, ""))
    .filter(Boolean);
}

function score({ numbers, tiers }: Indexed, term: string): number {
  const stem = term.length > 3 ? term.replace(/s$/, "") : term;
  // "5" must not find every 50 and 500.
  const matches = (word: string) => (/^\d+$/.test(term) ? word === term : word.startsWith(stem));
  const tier = tiers.findIndex((words) => words.some(matches));
  return Math.max(tier < 0 ? 0 : tiers.length - tier, ...numbers.map((number, at) => numberScore(number, term, at)));
}

function numberScore(number: string, term: string, place: number): number {
  const compared = /^\d/.test(term) ? number.replace(/^[ivx]+\./, "") : number;
  const head = place === 0 ? 1 : 0;
  if (compared === term) return 8 + head;
  return compared.startsWith(term) && ".(".includes(compared.charAt(term.length)) ? 4 + head : 0;
}

/** A hyphenated word is found whole and by its parts. */
function indexedWords(text: string): string[] {
  const words = respelled(text).match(/[\p{L}\d]+(?:-[\p{L}\d]+)*/gu) ?? [];
  return words.flatMap((word) => [word.replace(/-/g, ""), ...word.split("-")]);
}

/** With the book's American spellings and our British ones made alike. */
function respelled(text: string): string {
  return folded(text)
    .replace(/armou/g, "armo")
    .replace(/(calib|cent|met)re/g, "$1er")
    .replace(/defence/g, "defense");
}
