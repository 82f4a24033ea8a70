import seedrandom from 'seedrandom'

/** The same seed gives the same draws on every machine. */
export class Random {
  /** From 0 up to 1. */
  readonly next: () => number

  constructor(seed: string) {
    this.next = seedrandom.alea(seed)
  }

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.next() * limit)
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)]
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items]
    return items.flatMap(() => left.splice(this.below(left.length), 1))
  }
}
