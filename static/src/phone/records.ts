import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** A signed action. The body is never re-serialised, because the signature covers its exact text. */
export interface SignedRecord {
  body: string;
  mac: string | null;
}

export function deriveKey(key: string, text: string): string {
  return bytesToHex(hmac(sha256, hexToBytes(key), utf8ToBytes(text)));
}

/** The key of this device or of one that it handed a post to, however indirectly. Null for any other. */
export function keyOfDescendant(ancestor: string, key: string, device: string): string | null {
  if (!`${device}/`.startsWith(`${ancestor}/`)) return null;
  return device.slice(ancestor.length).split("/").slice(1).reduce(deriveKey, key);
}

export const macOf = (body: string, key: string) => deriveKey(key, body).slice(0, 32);

export function sign(action: object, key: string): SignedRecord {
  const body = JSON.stringify(action);
  return { body, mac: macOf(body, key) };
}

/** A version 7 UUID. The count follows the time, so that actions of one instant replay in the order they were made. */
export function newActionId(time: number, count: number, random: Uint8Array): string {
  const hex = (value: number, digits: number) => value.toString(16).padStart(digits, "0").slice(-digits);
  const stamp = hex(Math.max(time, 0), 12);
  const order = hex(count, 6);
  const tail = bytesToHex(random.subarray(0, 6));
  return `${stamp.slice(0, 8)}-${stamp.slice(8)}-7${order.slice(0, 3)}-8${order.slice(3)}-${tail}`;
}
