/**
 * A random linear fountain code. Each packet is the XOR of about half the blocks, chosen by its seed, so any packets
 * will do, in any order: on average two more than there are blocks. A missed frame need not be shown again.
 */

/** Which blocks a seed mixes, one bit each. The generator (mulberry32) multiplies, so its bits are not linear. */
function blocksFor(seed: number, blocks: number): Uint8Array {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const bits = new Uint8Array(Math.ceil(blocks / 8));
  for (let block = 0; block < blocks; block++) {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    if (mixed < 0 || blocks === 1) bits[block >> 3] = (bits[block >> 3] as number) | (1 << (block & 7));
  }
  return bits;
}

const has = (bits: Uint8Array, block: number) => ((bits[block >> 3] as number) & (1 << (block & 7))) !== 0;

function xorInto(target: Uint8Array, source: Uint8Array): void {
  for (let at = 0; at < source.length; at++) target[at] = (target[at] as number) ^ (source[at] as number);
}

export function encodePacket(message: Uint8Array, blockSize: number, seed: number): Uint8Array {
  const blocks = Math.ceil(message.length / blockSize);
  const bits = blocksFor(seed, blocks);
  const mixed = new Uint8Array(blockSize);
  for (let block = 0; block < blocks; block++) {
    if (has(bits, block)) xorInto(mixed, message.subarray(block * blockSize, (block + 1) * blockSize));
  }
  return mixed;
}

/** Collects packets, solving by Gaussian elimination as they come. */
export class FountainDecoder {
  readonly blocks: number;
  /** The linearly independent equations, keyed by their first block. */
  readonly #equations = new Map<number, { bits: Uint8Array; mixed: Uint8Array }>();

  constructor(
    private readonly length: number,
    private readonly blockSize: number,
  ) {
    this.blocks = Math.ceil(length / blockSize);
  }

  get rank(): number {
    return this.#equations.size;
  }

  add(seed: number, bytes: Uint8Array): void {
    const bits = blocksFor(seed, this.blocks);
    const mixed = bytes.slice();
    for (let block = 0; block < this.blocks; block++) {
      if (!has(bits, block)) continue;
      const known = this.#equations.get(block);
      if (!known) return void this.#equations.set(block, { bits, mixed });
      xorInto(bits, known.bits);
      xorInto(mixed, known.mixed);
    }
  }

  /** Null until there are as many equations as blocks. */
  message(): Uint8Array | null {
    if (this.rank < this.blocks) return null;
    const message = new Uint8Array(this.blocks * this.blockSize);
    const blockAt = (block: number) => message.subarray(block * this.blockSize, (block + 1) * this.blockSize);
    for (const [block, { bits, mixed }] of [...this.#equations].sort(([one], [other]) => other - one)) {
      blockAt(block).set(mixed);
      for (let later = block + 1; later < this.blocks; later++) {
        if (has(bits, later)) xorInto(blockAt(block), blockAt(later));
      }
    }
    return message.subarray(0, this.length);
  }
}
