import { doubled } from './doubled'

const FIELDS = 4
const [END, PARENT, INPUT, HASH] = [0, 1, 2, 3]

/** The positions that a search has met, each as a run of numbers, with the move that first led to it. */
export class PositionStore {
  /** The runs, one after another. */
  pool = new Int32Array(1 << 10)
  size = 0
  private records = new Int32Array(FIELDS << 8)
  /** Open addressing. Pairs of a hash and a position's number plus one. */
  private table = new Int32Array(2 << 9)

  startOf(position: number): number {
    return position === 0 ? 0 : this.endOf(position - 1)
  }

  endOf(position: number): number {
    return this.records[position * FIELDS + END]!
  }

  get words(): number {
    return this.startOf(this.size)
  }

  /** Returns false if the position is known, or is new and `admits` refuses it. Otherwise it is now the last. */
  add(
    run: Int32Array,
    length: number,
    parent: number,
    input: number,
    admits?: (parent: number, input: number) => boolean,
  ): boolean {
    let hash = length
    for (let at = 0; at < length; at++) {
      hash = Math.imul(hash ^ run[at]!, 0x9e3779b1)
      hash ^= hash >>> 15
    }
    const { table } = this
    let place = (hash << 1) & (table.length - 1)
    for (; table[place + 1] !== 0; place = (place + 2) & (table.length - 1))
      if (table[place] === hash && this.equals(table[place + 1]! - 1, run, length)) return false
    if (admits && !admits(parent, input)) return false

    const start = this.words
    while (start + length > this.pool.length) this.pool = doubled(this.pool)
    const { pool } = this
    for (let at = 0; at < length; at++) pool[start + at] = run[at]!
    const record = this.size * FIELDS
    if (record === this.records.length) this.records = doubled(this.records)
    this.records[record + END] = start + length
    this.records[record + PARENT] = parent
    this.records[record + INPUT] = input
    this.records[record + HASH] = hash
    table[place] = hash
    table[place + 1] = ++this.size
    if (this.size * 4 > table.length) this.growTable()
    return true
  }

  /** The inputs that lead from the first position to this one. */
  pathTo(position: number): number[] {
    const inputs: number[] = []
    for (let at = position; at > 0; at = this.records[at * FIELDS + PARENT]!)
      inputs.push(this.records[at * FIELDS + INPUT]!)
    return inputs.reverse()
  }

  private equals(position: number, run: Int32Array, length: number): boolean {
    const { pool } = this
    const start = this.startOf(position)
    if (this.endOf(position) - start !== length) return false
    for (let at = 0; at < length; at++) if (pool[start + at] !== run[at]) return false
    return true
  }

  private growTable(): void {
    const table = new Int32Array(this.table.length * 2)
    for (let position = 0; position < this.size; position++) {
      const hash = this.records[position * FIELDS + HASH]!
      let place = (hash << 1) & (table.length - 1)
      while (table[place + 1] !== 0) place = (place + 2) & (table.length - 1)
      table[place] = hash
      table[place + 1] = position + 1
    }
    this.table = table
  }
}
