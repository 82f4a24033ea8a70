/** A linear congruential generator, small enough to port to any engine. Its whole state is one 32-bit number. */
export class Dice {
  constructor(public state: number) {}

  /** Neighbouring seeds would otherwise begin with the same draws. */
  static seeded(seed: number): Dice {
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x45d9f3b)
    return new Dice(Math.imul(mixed ^ (mixed >>> 16), 0x45d9f3b))
  }

  /** From 0 up to, but not including, `limit`. It uses the high bits, since the low ones repeat soon. */
  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0
    return ((this.state >>> 16) * limit) >>> 16
  }
}
