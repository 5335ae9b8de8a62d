/** A club's rules as the text of a TOML file, as in `house_rules/file.py`. Load it with `import()`. */

import { parse, stringify, TomlError } from "smol-toml";
import { InputError } from "../../fields/inputs";
import { ADVICE, EMPTY_WORDS, MOST_BYTES, REFUSALS } from "../../generated/house-rules-file";
import { checkHouseRules } from "./checks";
import type { ClubRules } from "./resolve";

const LONGEST_LINE_SHOWN = 60;

export function decode(content: Uint8Array): string {
  const start = String.fromCharCode(...content.subarray(0, 5));
  const utf16 = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[start.slice(0, 2)];
  if (/^(\{\\rtf|%PDF)/.test(start) || (content.includes(0) && !utf16)) throw new InputError("file", REFUSALS.not_text);
  try {
    return new TextDecoder(utf16, { fatal: true }).decode(content);
  } catch {
    throw new InputError("file", REFUSALS.not_utf_8);
  }
}

export async function openFile(file: Blob): Promise<ClubRules> {
  // UTF-16 takes twice the room. A video that was picked by mistake must not be read into memory.
  if (file.size > 2 * MOST_BYTES + 2) throw new InputError("file", REFUSALS.too_large);
  return readFile(decode(new Uint8Array(await file.arrayBuffer())));
}

export function readFile(given: string): ClubRules {
  if (new Blob([given]).size > MOST_BYTES) throw new InputError("file", REFUSALS.too_large);
  if (!/[^ \t\r\n]/.test(given)) throw new InputError("file", REFUSALS.empty);
  const text = given.replace(/\r\n?/g, "\n");
  try {
    return checkHouseRules(JSON.parse(JSON.stringify(parse(text), refuseDates)));
  } catch (error) {
    throw error instanceof TomlError ? new InputError("file", syntaxError(text, error)) : error;
  }
}

/** JSON would turn a date into text, and infinity into null, and the checks would pass them. */
function refuseDates(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (this[key] instanceof Date || (typeof value === "number" && !Number.isFinite(value)))
    throw new InputError("file", `${key} ${REFUSALS.not_plain}`);
  return value;
}

function syntaxError(text: string, { line: number, message }: TomlError): string {
  const line = [...(text.split("\n")[number - 1] ?? "").replace(/^[ \t]+|[ \t]+$/g, "")];
  const tried = `${line.slice(0, 500).join("")}\n${message.split("\n")[0]}`;
  const [, advice] = ADVICE.find(([pattern]) => new RegExp(pattern, "i").test(tried)) ?? [];
  return `Cannot read line ${number} (${line.slice(0, LONGEST_LINE_SHOWN).join("") || "the end"}). ${advice}`;
}

export function writeFile({ name, off, settings, paragraphs }: ClubRules): string {
  const worded = (key: string, value: unknown) => value ?? (key === "bore_mm" ? undefined : EMPTY_WORDS[0]);
  const head = { name, off, settings: JSON.parse(JSON.stringify(settings, worded)) };
  return stringify(paragraphs.length ? { ...head, paragraphs } : head);
}
