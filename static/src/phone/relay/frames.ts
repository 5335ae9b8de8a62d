/** Text to and from the frames of an animated QR code. */
import { sha256 } from "@noble/hashes/sha2.js";
import { base32hexnopad } from "@scure/base";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { orNull } from "../../lib/or-null";
import { encodePacket, FountainDecoder } from "./fountain";

export const FRAMES_A_SECOND = 8;
/** Beyond this (three minutes with a steady hand) a file is the better way. */
export const MOST_BLOCKS = 1_000;
/** With the header, this fills a version 12 code, which a phone reads easily from another's screen. */
const BLOCK_SIZE = 312;
/** Up to this much goes as one still code, which a photo can read. */
const LARGEST_STILL = 640;
/** Deflate's greatest possible compression ratio. */
const GREATEST_RATIO = 1_040;
const LARGEST_TEXT = 32_000_000;

/** Upper-case letters and digits pack into a QR code at 5.5 bits each. */
const PREFIX = "UMP1:";
/** Four 32-bit numbers: the message's checksum, its length, the packet's seed, and the sender's time in seconds. */
const HEADER_SIZE = 16;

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
    bytes.set(encodePacket(this.#message, this.#blockSize, seed >>> 0), HEADER_SIZE);
    return PREFIX + base32hexnopad.encode(bytes);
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
  readonly #decoders = new Map<string, FountainDecoder>();

  /** Null for anything that is not a frame. */
  read(code: string): Reception | null {
    const bytes = code.startsWith(PREFIX) && orNull(() => base32hexnopad.decode(code.slice(PREFIX.length)));
    if (!bytes) return null;
    const blockSize = bytes.length - HEADER_SIZE;
    if (blockSize < 1) return null;
    const field = (place: number) => new DataView(bytes.buffer).getUint32(place * 4);
    const [expected, length] = [field(0), field(1)];
    if (length === 0 || length > MOST_BLOCKS * blockSize) return null;
    const name = `${expected} ${length} ${blockSize}`;
    const decoder = this.#decoders.get(name) ?? new FountainDecoder(length, blockSize);
    this.#decoders.set(name, decoder);
    decoder.add(field(2), bytes.subarray(HEADER_SIZE));
    const message = decoder.message();
    if (message) this.#decoders.delete(name);
    // A misread frame fails the checksum, and scanning starts again.
    const text = message && checksum(message) === expected ? inflate(message) : null;
    return { done: message && !text ? 0 : decoder.rank, of: decoder.blocks, senderNow: field(3) * 1000, text };
  }
}

function inflate(message: Uint8Array): string | null {
  const out = new Uint8Array(Math.min(message.length * GREATEST_RATIO, LARGEST_TEXT));
  return orNull(() => strFromU8(inflateSync(message, { out })));
}
