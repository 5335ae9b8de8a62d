/** Checks a club's rules, with the messages of `house_rules/checks.py`. */

import { type Check, InputError, quoted, readInput } from "../../fields/inputs";
import { CHART_FIELDS } from "../../generated/action-fields";
import { BOOK_PARAGRAPHS, EMPTY_WORDS, LONGEST, MOST_PARAGRAPHS, SAFETY } from "../../generated/house-rules-file";
import type { Paragraph } from "../../generated/state";
import { isObject, type Json } from "../../lib/json";
import { checkSettings } from "../../rules/settings";
import { APP_BOOK } from "../local/setup-parts";
import type { ClubRules } from "./resolve";

const TOP_KEYS = ["name", "off", "settings", "paragraphs"];
const PARAGRAPH_KEYS = ["ref", "title", "text", "replaces"];
const { rulebook } = APP_BOOK;
const DECLARED = new Map(rulebook.settings.map((setting) => [setting.name, setting]));
const SETTINGS = [...DECLARED.keys()];
const PER_SIDE = rulebook.settings.flatMap((setting) => (setting.type === "by_side" ? setting.settings : []));
const CHAPTERS = Object.keys(rulebook.chapters ?? {});

export function checkHouseRules(raw: unknown): ClubRules {
  const rules = table(raw, "");
  checkKeys(rules, TOP_KEYS, "");
  const settings = readSettings(rules.settings ?? {});
  const paragraphs = readParagraphs(rules.paragraphs ?? []);
  return { name: text(rules, "name", ""), off: readOff(rules.off ?? []), settings, paragraphs };
}

function readSettings(raw: unknown): Json {
  const usual = SETTINGS.filter((name) => DECLARED.get(name)?.common || PER_SIDE.includes(name));
  const given = table(raw, "settings");
  checkKeys(given, SETTINGS, "settings", `The usual settings are ${usual.join(", ")}.`);
  const settings = withNulls(given);
  if (settings.by_side != null) {
    settings.by_side = mapValues(table(settings.by_side, "settings.by_side"), (own, side) => {
      const path = `settings.by_side.${side}`;
      checkKeys(table(own, path), PER_SIDE, path);
      readInput({ type: "text", longest: 64 }, side, "settings.by_side");
      return withNulls(own as Json);
    });
  }
  checkNestedKeys(settings.chart, { type: "group", fields: CHART_FIELDS }, "settings.chart");
  checkSettings(rulebook, settings);
  return settings;
}

function checkNestedKeys(value: unknown, check: Check, path: string): void {
  if (isObject(value) && check.type === "group") {
    const names = check.fields.map(({ name }) => name);
    checkKeys(value, names, path);
    for (const field of check.fields) checkNestedKeys(value[field.name], field, `${path}.${field.name}`);
  } else if (Array.isArray(value) && check.type === "several") {
    for (const [place, item] of value.entries()) checkNestedKeys(item, check.each, `${path}.${place}`);
  }
}

const mapValues = (values: Json, map: (value: unknown, key: string) => unknown): Json =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, map(value, key)]));

const withNulls = (settings: Json) =>
  mapValues(settings, (value, name) => (isIn(EMPTY_WORDS, value) && DECLARED.get(name)?.value === null ? null : value));

const isIn = (names: string[], name: unknown): name is string => names.includes(name as string);

function readOff(raw: unknown): string[] {
  const names = list(raw, "off");
  for (const name of names.filter((each) => !isIn(CHAPTERS, each))) {
    const allowed = `The chapters are ${CHAPTERS.join(", ")}. Safety rules cannot be turned off.`;
    throw new InputError("off", `${quoted(name)} is not a chapter${guess(name, CHAPTERS)} ${allowed}`);
  }
  return CHAPTERS.filter((name) => names.includes(name));
}

function readParagraphs(raw: unknown): Paragraph[] {
  if (!Array.isArray(raw))
    throw new InputError("paragraphs", "each one must begin with the line [[paragraphs]], in double brackets");
  if (raw.length > MOST_PARAGRAPHS) throw new InputError("paragraphs", `must hold at most ${MOST_PARAGRAPHS} items`);
  const read: Paragraph[] = [];
  for (const [place, each] of raw.entries()) {
    try {
      read.push(readParagraph(each, `paragraphs.${place}`, read));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.field, `${error.problem.replace(/\.$/, "")} (in paragraph ${place + 1})`);
    }
  }
  return read;
}

function readParagraph(raw: unknown, path: string, earlier: Paragraph[]): Paragraph {
  const given = table(raw, path);
  checkKeys(given, PARAGRAPH_KEYS, path);
  const words = (key: keyof typeof LONGEST) => text(given, key, `${path}.`);
  const read = { ref: words("ref"), title: words("title"), text: words("text") };
  const badRef = (problem: string) => new InputError(`${path}.ref`, `${quoted(read.ref)} ${problem}`);
  if (BOOK_PARAGRAPHS.includes(read.ref)) throw badRef("is a TMHS paragraph. Use a number of your own, such as H.1");
  if (earlier.some(({ ref }) => ref === read.ref)) throw badRef("is given twice");
  const replaces = list(given.replaces ?? [], `${path}.replaces`);
  return { ...read, replaces: [...new Set(replaces.map((name) => readReplaced(name, `${path}.replaces`, earlier)))] };
}

function readReplaced(name: unknown, path: string, earlier: Paragraph[]): string {
  const known = [...SETTINGS.filter((each) => each !== "by_side"), ...BOOK_PARAGRAPHS];
  if (!isIn(known, name)) {
    const allowed = "Give a setting, such as dead_minutes, or a TMHS paragraph, such as I.6.3.";
    throw new InputError(path, `${quoted(name)} is unknown${guess(name, known)} ${allowed}`);
  }
  if (SAFETY.includes(name) || DECLARED.get(name)?.safety)
    throw new InputError(path, `${quoted(name)} is a safety rule, which no club can replace`);
  const other = earlier.find(({ replaces }) => replaces.includes(name));
  if (other) throw new InputError(path, `${quoted(name)} is already replaced by ${other.ref}`);
  return name;
}

function checkKeys(given: Json, allowed: string[], path: string, listed = `The keys here are ${allowed.join(", ")}.`) {
  const key = Object.keys(given).find((each) => !allowed.includes(each));
  if (key === undefined) return;
  const refuse = (problem: string) => new InputError(path, `${quoted(key)} ${problem}`);
  if (TOP_KEYS.includes(key))
    throw refuse("is in the wrong place. Put name and off at the top of the file, above every [heading].");
  if (PARAGRAPH_KEYS.includes(key)) throw refuse("is in the wrong place. Put it below a line [[paragraphs]].");
  if (DECLARED.has(key)) {
    const cannot = path.startsWith("settings") ? "cannot differ by side" : "is in the wrong place";
    throw refuse(`${cannot}. Put it below the line [settings], above the next [heading]. ${listed}`);
  }
  throw refuse(`is unknown${guess(key, path ? allowed : [...allowed, ...SETTINGS])} ${listed}`);
}

function pairsIn(word: string): Set<string> {
  const letters = [...` ${word.toLowerCase()} `];
  return new Set(letters.slice(1).map((letter, place) => letters[place] + letter));
}

/** Ends a sentence, with the name that shares most pairs of letters. */
function guess(word: unknown, names: string[]): string {
  const typed = pairsIn(typeof word === "string" ? word : "");
  const likeness = names
    .map(pairsIn)
    .map((pairs) => (2 * [...pairs].filter((pair) => typed.has(pair)).length) / (typed.size + pairs.size));
  const most = Math.max(...likeness);
  return most >= 0.4 ? `; did you mean ${names[likeness.indexOf(most)]}?` : ".";
}

function table(raw: unknown, path: string): Json {
  if (isObject(raw)) return raw;
  throw new InputError(path, `must be a [heading] with keys below it, not ${quoted(raw)}`);
}

function list(raw: unknown, path: string): unknown[] {
  if (Array.isArray(raw)) return raw;
  throw new InputError(path, `must be a list in square brackets, such as ["one", "two"], not ${quoted(raw)}`);
}

function text(given: Json, key: keyof typeof LONGEST, within: string): string {
  if (!(key in given)) throw new InputError(within + key, "is required");
  const read = readInput({ type: "text", longest: LONGEST[key] }, given[key], within + key) as string;
  return read.replace(/^[ \t\n]+|[ \t\n]+$/g, "");
}
