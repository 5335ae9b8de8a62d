/** Exact arithmetic, as Python's `Fraction`: floating point gets 36 points against 66 wrong. */

export type Exact = Fraction | number;

export class Fraction {
  readonly over: bigint;
  readonly under: bigint;

  constructor(over: bigint, under: bigint) {
    if (under === 0n) throw new RangeError("division by zero");
    let [divisor, rest] = [over, under];
    while (rest) [divisor, rest] = [rest, divisor % rest];
    if (divisor < 0n !== under < 0n) divisor = -divisor;
    this.over = over / divisor;
    this.under = under / divisor;
  }

  plus(other: Exact): Fraction {
    const { over, under } = exact(other);
    return new Fraction(this.over * under + over * this.under, this.under * under);
  }

  minus(other: Exact): Fraction {
    return this.plus(exact(other).times(-1));
  }

  times(other: Exact): Fraction {
    const { over, under } = exact(other);
    return new Fraction(this.over * over, this.under * under);
  }

  dividedBy(other: Exact): Fraction {
    const { over, under } = exact(other);
    return new Fraction(this.over * under, this.under * over);
  }

  /** Negative, zero or positive as this is less than, equal to or more than `other`. */
  compare(other: Exact): number {
    return Math.sign(Number(this.minus(other).over));
  }

  floor(): Fraction {
    return new Fraction(this.over / this.under - (this.over % this.under < 0n ? 1n : 0n), 1n);
  }

  ceil(): Fraction {
    return this.times(-1).floor().times(-1);
  }

  /** A decimal, cut short and never rounded up. */
  toString(): string {
    const digits = String(this.times(1e6).floor().over).padStart(7, "0");
    return `${digits.slice(0, -6)}.${digits.slice(-6)}`.replace(/\.?0*$/, "");
  }

  toNumber(): number {
    return Number(this.toString());
  }
}

/** The decimal that was written, not the binary number nearest to it. */
export function exact(value: Exact): Fraction {
  if (value instanceof Fraction) return value;
  const [digits = "", exponent = "0"] = String(value).split("e");
  const places = (digits.split(".")[1] ?? "").length - Number(exponent);
  const whole = BigInt(digits.replace(".", ""));
  return new Fraction(whole * 10n ** BigInt(Math.max(0, -places)), 10n ** BigInt(Math.max(0, places)));
}

/** `over / under`, rounded up. */
export function roundedUp(over: Exact, under: Exact): number {
  return exact(over).dividedBy(under).ceil().toNumber();
}
