import { doubled } from '../../../shared/search/doubled'

/** Gives back its items in the order of their keys, the newest first. No key counts as less than the last one taken. */
export class Buckets {
  size = 0
  private least = 0
  /** By key, its newest entry. */
  private readonly tops = new Map<number, number>()
  /** Pairs of an item and the entry below it. Entry 0 stands for none. */
  private entries = new Int32Array(2 << 8)
  private end = 2

  /** There must be an item. */
  leastKey(): number {
    while (!this.tops.has(this.least)) this.least++
    return this.least
  }

  add(item: number, key: number): void {
    const bucket = Math.max(key, this.least)
    if (this.end === this.entries.length) this.entries = doubled(this.entries)
    this.entries[this.end] = item
    this.entries[this.end + 1] = this.tops.get(bucket) ?? 0
    this.tops.set(bucket, this.end)
    this.end += 2
    this.size++
  }

  take(): number {
    const top = this.tops.get(this.leastKey())!
    const below = this.entries[top + 1]!
    if (below === 0) this.tops.delete(this.least)
    else this.tops.set(this.least, below)
    this.size--
    return this.entries[top]!
  }
}
