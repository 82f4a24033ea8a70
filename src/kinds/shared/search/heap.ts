import { doubled } from './doubled'

/** Gives back its items in the order of their keys, and then of their second keys. */
export class Heap {
  size = 0
  /** A key, a second key and an item for each. */
  private entries = new Int32Array(3 << 5)

  add(item: number, key: number, second: number): void {
    if (this.size * 3 === this.entries.length) this.entries = doubled(this.entries)
    this.rise(this.size++, item, key, second)
  }

  take(): number {
    const { entries } = this
    const item = entries[2]!
    const last = --this.size * 3
    let hole = 0
    for (let child = 3; child < last; child = hole * 2 + 3) {
      if (child + 3 < last && (entries[child + 3]! - entries[child]! || entries[child + 4]! - entries[child + 1]!) < 0)
        child += 3
      this.copy(child, hole)
      hole = child
    }
    this.rise(hole / 3, entries[last + 2]!, entries[last]!, entries[last + 1]!)
    return item
  }

  private rise(from: number, item: number, key: number, second: number): void {
    const { entries } = this
    let hole = from
    for (; hole > 0; hole = (hole - 1) >> 1) {
      const parent = ((hole - 1) >> 1) * 3
      if ((entries[parent]! - key || entries[parent + 1]! - second) <= 0) break
      this.copy(parent, hole * 3)
    }
    entries[hole * 3] = key
    entries[hole * 3 + 1] = second
    entries[hole * 3 + 2] = item
  }

  private copy(from: number, to: number): void {
    const { entries } = this
    entries[to] = entries[from]!
    entries[to + 1] = entries[from + 1]!
    entries[to + 2] = entries[from + 2]!
  }
}
