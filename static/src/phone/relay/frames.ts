/** Text to and from the frames of an animated QR code. */
import { sha256 } from "@noble/hashes/sha2.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { drop, FountainDecoder } from "./fountain";

export const FRAMES_A_SECOND = 8;
/** Beyond this (three minutes with a steady hand) a file is the better way. */
export const MOST_BLOCKS = 1_000;
/** With the header, this fills a version 12 code, which a phone reads easily from another's screen. */
const BLOCK_SIZE = 312;
/** Up to this much goes as one still code, which a photo can read. */
const LARGEST_STILL = 640;
/** Deflate can squeeze no more than this. */
const GREATEST_RATIO = 1_040;
const LARGEST_TEXT = 32_000_000;

/** Upper-case letters and digits pack into a QR code at 5.5 bits each. */
const PREFIX = "UMP1:";
const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUV";
const FRAME = /^UMP1:[0-9A-V]+$/;
/** Four numbers of four bytes: the message's checksum, its length, the drop's seed, and the sender's time in seconds. */
const HEADER_SIZE = 16;

/** Regroups bits: bytes into base-32 digits, or back. Only the first way pads. */
function regroup(values: Iterable<number>, from: number, to: number): number[] {
  const groups = [];
  let pending = 0;
  let bits = 0;
  for (const value of values) {
    pending = ((pending << from) | value) & 0xffff;
    for (bits += from; bits >= to; bits -= to) groups.push((pending >> (bits - to)) & ((1 << to) - 1));
  }
  if (bits > 0 && from > to) groups.push((pending << (to - bits)) & ((1 << to) - 1));
  return groups;
}

const checksum = (message: Uint8Array) => new DataView(sha256(message).buffer).getUint32(0);

export class FrameEncoder {
  readonly blocks: number;
  readonly #message: Uint8Array;
  readonly #checksum: number;
  readonly #blockSize: number;

  constructor(text: string) {
    this.#message = deflateSync(strToU8(text), { level: 6 });
    this.#checksum = checksum(this.#message);
    this.#blockSize = this.#message.length <= LARGEST_STILL ? this.#message.length : BLOCK_SIZE;
    this.blocks = Math.ceil(this.#message.length / this.#blockSize);
  }

  /** How long it takes to scan if three frames in ten are missed. */
  get seconds(): number {
    return Math.ceil((this.blocks + 2) / 0.7 / FRAMES_A_SECOND);
  }

  /** Every seed gives another useful frame. Each carries the time, so that the two phones can compare clocks. */
  frame(seed: number, now: number): string {
    const bytes = new Uint8Array(HEADER_SIZE + this.#blockSize);
    const header = new DataView(bytes.buffer);
    for (const [place, value] of [this.#checksum, this.#message.length, seed, Math.round(now / 1000)].entries()) {
      header.setUint32(place * 4, value);
    }
    bytes.set(drop(this.#message, this.#blockSize, seed >>> 0), HEADER_SIZE);
    const digits = regroup(bytes, 8, 5).map((digit) => ALPHABET[digit]);
    return PREFIX + digits.join("");
  }
}

export interface Reception {
  done: number;
  of: number;
  /** The sender's time when it showed this frame. */
  senderNow: number;
  /** Given once, with the frame that completes it. */
  text: string | null;
}

export class FrameDecoder {
  /** Two senders may be in view at once, and neither must undo the other's progress. */
  readonly #buckets = new Map<string, FountainDecoder>();

  /** Null for anything that is not a frame. */
  read(code: string): Reception | null {
    if (!FRAME.test(code)) return null;
    const digits = [...code.slice(PREFIX.length)].map((digit) => ALPHABET.indexOf(digit));
    const bytes = Uint8Array.from(regroup(digits, 5, 8));
    const blockSize = bytes.length - HEADER_SIZE;
    if (blockSize < 1) return null;
    const field = (place: number) => new DataView(bytes.buffer).getUint32(place * 4);
    const [expected, length] = [field(0), field(1)];
    if (length === 0 || length > MOST_BLOCKS * blockSize) return null;
    const name = `${expected} ${length} ${blockSize}`;
    const bucket = this.#buckets.get(name) ?? new FountainDecoder(length, blockSize);
    this.#buckets.set(name, bucket);
    bucket.add(field(2), bytes.subarray(HEADER_SIZE));
    const message = bucket.message();
    if (message) this.#buckets.delete(name);
    // A misread frame spoils the whole message. Scanning simply starts again.
    const text = message && checksum(message) === expected ? inflate(message) : null;
    return { done: message && !text ? 0 : bucket.filled, of: bucket.blocks, senderNow: field(3) * 1000, text };
  }
}

function inflate(message: Uint8Array): string | null {
  try {
    return strFromU8(
      inflateSync(message, { out: new Uint8Array(Math.min(message.length * GREATEST_RATIO, LARGEST_TEXT)) }),
    );
  } catch {
    return null;
  }
}
