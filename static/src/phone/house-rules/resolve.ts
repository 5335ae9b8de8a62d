/** Makes a scenario's copy of a club's rules, as `rulebooks/house_rules.py` does. */

import type { Side } from "../../battle";
import { InputError, quoted } from "../../fields/inputs";
import { DECIDED_BY } from "../../generated/house-rules";
import type { HouseRules } from "../../generated/state";
import type { BookDescription, BySide } from "../../rules/book";

/** What a club's file holds. */
export type ClubRules = Pick<HouseRules, "name" | "off" | "settings" | "paragraphs">;

const folded = (name: string) => name.trim().toLowerCase();

export function copyForEvent(rules: ClubRules, book: BookDescription, sides: Side[]): HouseRules {
  const { name, off, paragraphs } = rules;
  const named = Object.entries((rules.settings.by_side ?? {}) as BySide);
  const settings = named.length ? { ...rules.settings, by_side: bySideIds(named, sides) } : rules.settings;
  return withCitations({ name, off, settings, paragraphs }, book);
}

/** The sides that have settings of their own, as the file names them. */
export const namedSides = ({ settings }: ClubRules) => Object.keys(settings.by_side ?? {});

/** For a file. Another event has other ids, and knows a side by its name. */
export function withSideNames(rules: ClubRules, sides: Side[]): ClubRules {
  const named = Object.entries((rules.settings.by_side ?? {}) as BySide).map(([key, own]) => [
    sides.find(({ id }) => id === key)?.name ?? key,
    own,
  ]);
  return named.length ? { ...rules, settings: { ...rules.settings, by_side: Object.fromEntries(named) } } : rules;
}

function bySideIds(named: [string, BySide[string]][], sides: Side[]): BySide {
  const bySide = new Map<string, BySide[string]>();
  for (const [key, own] of named) {
    const side =
      sides.find(({ id }) => id === key) ??
      sides.find(({ name }) => folded(name) === folded(key)) ??
      sides.find(({ id }) => id === folded(key));
    if (!side) {
      const names = sides.map(({ name }) => name).join(", ");
      const problem = `have settings for the side ${quoted(key)}, but this event's sides are ${names}`;
      throw new InputError("", `These rules ${problem}. Give a side that name, or change the rules.`);
    }
    if (bySide.has(side.id))
      throw new InputError("", `These rules have settings for ${side.name} under two names. Keep one of them.`);
    bySide.set(side.id, own);
  }
  return Object.fromEntries(bySide);
}

function withCitations(rules: ClubRules, book: BookDescription): HouseRules {
  const refs = new Map(rules.paragraphs.flatMap(({ ref, replaces }) => replaces.map((replaced) => [replaced, ref])));
  const tables = [rules.settings, ...Object.values((rules.settings.by_side ?? {}) as BySide)];
  const citations = Object.fromEntries(refs);
  const inPart: Record<string, string> = {};
  for (const { name, rule } of book.settings) {
    // I.0 is only where the book lets a scenario add rules, so replacing it does not replace them.
    const inBook = rule !== "I.0";
    if (name !== "by_side" && tables.some((table) => name in table))
      citations[name] ??= (inBook && refs.get(rule)) || rules.name;
    if (inBook && citations[name]) inPart[rule] ??= citations[name];
  }
  for (const [code, settings] of Object.entries(DECIDED_BY)) {
    const citation = settings.map((name) => citations[name]).find(Boolean);
    if (citation) citations[code] = citation;
  }
  const paragraphs = [...refs].filter(([replaced]) => !book.settings.some(({ name }) => name === replaced));
  return { ...rules, citations, paragraph_citations: { ...inPart, ...Object.fromEntries(paragraphs) } };
}
