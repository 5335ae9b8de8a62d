/** The code on a paper tag: a format letter, the event's prefix, a random part and a check character. */

const FORMAT = "U";
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const TAG_LENGTH = 14;

/** Whether a scanned code is a tag of this event, something else, or one of ours with a fault. */
export function readTag(text: string, prefix: string): "ours" | "foreign" | "misread" {
  if (!text.startsWith(FORMAT + prefix)) return "foreign";
  return text.length === TAG_LENGTH && text.at(-1) === checkCharacter(text.slice(0, -1)) ? "ours" : "misread";
}

/** What two ways of writing one number share: 7 is 007, and a12 is A12. */
export function numberKey(number: string): string {
  const plain = number.trim().toUpperCase();
  return plain.replace(/^0+/, "") || plain.slice(0, 1);
}

/** A subject for someone with no tag. The action's `label` says what to call him. */
export function untaggedSubject(random: Uint8Array): string {
  return `~${characters(random)}`;
}

export const newPrefix = (random: (length: number) => Uint8Array) => characters(random(4));

export function newTag(prefix: string, random: (length: number) => Uint8Array): string {
  const code = FORMAT + prefix + characters(random(8));
  return code + checkCharacter(code);
}

function characters(random: Uint8Array): string {
  return Array.from(random, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

function checkCharacter(code: string): string {
  const values = Array.from(code, (character) => ALPHABET.indexOf(character));
  if (values.includes(-1)) return "";
  return ALPHABET.charAt(values.reduce((total, value, place) => total + (place + 1) * value, 0) % ALPHABET.length);
}
