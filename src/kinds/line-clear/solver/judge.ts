import { bitCount, type Field, lowestBit, type Position } from './field'

/** Sizes up positions: a bound that proofs rest on, and a score that only orders the search. */
export class Judge {
  /** The empty cells of each line, in the position that `need` saw last. */
  private readonly rowGaps: Int32Array
  private readonly columnGaps: Int32Array
  private readonly tally: Int32Array
  private readonly rowSums: Int32Array
  private readonly columnSums: Int32Array
  /** How far the cells that must be cleared are from that, added up. */
  private distance = 0

  constructor(
    private readonly field: Field,
    mostLines: number,
  ) {
    this.rowGaps = new Int32Array(field.height)
    this.columnGaps = new Int32Array(field.width)
    this.tally = new Int32Array(Math.max(field.width, field.height) + 1)
    this.rowSums = new Int32Array(mostLines + 1)
    this.columnSums = new Int32Array(mostLines + 1)
  }

  /** No win adds fewer cells than this. */
  need(position: Position): number {
    const { width, height, drops, goal, linesAt } = this.field
    const { rowGaps, columnGaps } = this
    if (!drops) columnGaps.fill(height)
    for (let y = 0; y < height; y++) {
      const row = position[y] ?? 0
      rowGaps[y] = width - bitCount(row)
      if (drops) continue
      for (let rest = row; rest; rest &= rest - 1) columnGaps[lowestBit(rest)] = (columnGaps[lowestBit(rest)] ?? 0) - 1
    }
    this.distance = 0
    if (goal === 'lines') return this.needForLines(position[linesAt] ?? 0)
    return drops ? this.needToDig(position) : this.needToReach(position)
  }

  /** Lower is more promising. It follows `need` for the same position. */
  score(position: Position, need: number): number {
    const { width, height, fullRow, drops, goal } = this.field
    let [edges, holes, stack, filled, above, roof] = [0, 0, 0, 0, drops ? 0 : fullRow, 0]
    for (let y = 0; y < height; y++) {
      const row = position[y] ?? 0
      if (drops && !roof && !row) continue
      // The walls count as filled.
      edges += bitCount(((row << 1) | 1) ^ (row | (1 << width))) + bitCount(row ^ above)
      holes += bitCount(roof & ~row)
      filled += width - (this.rowGaps[y] ?? 0)
      stack++
      roof |= row
      above = row
    }
    edges += bitCount(above ^ fullRow)
    if (drops) return 3 * need + 2 * edges + 8 * holes + stack
    return 4 * need + 2 * this.distance + edges + (goal === 'empty' ? filled : 0)
  }

  /** The cheapest lines. A cell serves two only where a row and a column cross, and clear together. */
  private needForLines(lines: number): number {
    const { width, height, drops } = this.field
    const { rowSums, columnSums } = this
    this.addUpCheapest(this.rowGaps, width, lines, rowSums)
    if (drops) return rowSums[lines] ?? 0
    this.addUpCheapest(this.columnGaps, height, lines, columnSums)
    let least = Number.POSITIVE_INFINITY
    for (let rows = 0; rows <= lines; rows++) {
      const [across, down] = [rowSums[rows] ?? 0, columnSums[lines - rows] ?? 0]
      least = Math.min(least, Math.max(across, down, across + down - rows * (lines - rows)))
    }
    this.distance = Math.min(rowSums[lines] ?? 0, columnSums[lines] ?? 0)
    return least
  }

  /** `sums[n]` becomes the gaps in the n fullest lines. A line that is filled a second time takes its whole length. */
  private addUpCheapest(gaps: Int32Array, length: number, count: number, sums: Int32Array): void {
    const tally = this.tally.fill(0)
    for (const gap of gaps) tally[gap] = (tally[gap] ?? 0) + 1
    for (let taken = 0, gap = 0; taken < count; taken++) {
      while (gap < length && !tally[gap]) gap++
      tally[gap] = (tally[gap] ?? 0) - 1
      sums[taken + 1] = (sums[taken] ?? 0) + gap
    }
  }

  /** Each row with a target must be filled, and before it each row that roofs one of its gaps. */
  private needToDig(position: Position): number {
    const { height, targetsAt } = this.field
    let need = 0
    for (let y = height - 1, shafts = 0; y >= 0; y--) {
      const row = position[y] ?? 0
      if (!position[targetsAt + y] && !(row & shafts)) continue
      need += this.rowGaps[y] ?? 0
      shafts |= ~row
    }
    return need
  }

  /** Each target needs its row or its column, and targets that share neither need a line each. */
  private needToReach(position: Position): number {
    const { height, targetsAt } = this.field
    let [worst, apart, apartSum, usedColumns] = [0, 0, 0, 0]
    for (let y = 0; y < height; y++) {
      let [chosenGap, chosen] = [0, 0]
      for (let rest = position[targetsAt + y] ?? 0; rest; rest &= rest - 1) {
        const gap = Math.min(this.rowGaps[y] ?? 0, this.columnGaps[lowestBit(rest)] ?? 0)
        this.distance += gap + 2
        worst = Math.max(worst, gap)
        if (gap > chosenGap && !(usedColumns & rest & -rest)) [chosenGap, chosen] = [gap, rest & -rest]
      }
      usedColumns |= chosen
      apartSum += chosenGap
      if (chosen) apart++
    }
    const crossings = Math.floor(apart / 2) * Math.ceil(apart / 2)
    return Math.max(worst, apartSum - crossings, Math.ceil(apartSum / 2))
  }
}
