import { Positions } from '../../shared/search/positions'
import type { Metric } from '../board'
import { type Model, NONE } from './model'

// Sets of directions, as bits in the order of `DIRECTIONS`.
const ACROSS = 0b0101
const UP_AND_DOWN = 0b1010
const EVERY_WAY = 0b1111
const COLUMNS = 0xffff

/** The solver's inner loop. */
export class BreadthFirst {
  readonly positions: Positions
  /** How many moves from the start the positions being expanded are. */
  depth = 0
  private readonly taken = new Uint8Array(256)
  /** The key of the position that `taken` shows. */
  private readonly shown: Int32Array
  private readonly frontier: Int32Array
  private readonly visitedIn: Float64Array
  private readonly followsPaths: boolean
  private readonly stopsAfterOne: boolean
  private flood = 0

  constructor(
    private readonly model: Model,
    metric: Metric,
    private readonly goal: number,
    maxPositions: number,
  ) {
    this.positions = new Positions(model, maxPositions)
    this.shown = new Int32Array(model.keyWords)
    this.frontier = new Int32Array(model.corners.length)
    this.visitedIn = new Float64Array(model.corners.length)
    this.followsPaths = metric === 'path'
    this.stopsAfterOne = metric === 'step'
  }

  /** When this returns "solved", the last position is the winning one. */
  run(maxMoves = Number.POSITIVE_INFINITY): 'solved' | 'exhausted' | 'gave-up' {
    const { positions } = this
    let index = 0
    for (; this.depth < maxMoves && index < positions.size; this.depth++) {
      for (const layerEnd = positions.size; index < layerEnd; index++) {
        this.show(index)
        if (this.expand(index)) return 'solved'
        if (positions.size > positions.limit) return 'gave-up'
      }
    }
    return 'exhausted'
  }

  /** Neighbours in the queue differ in a few pieces, so only those are lifted and put down. */
  private show(index: number): void {
    const { shown, positions } = this
    for (let word = 0; word < shown.length; word++) {
      const bits = positions.keyWord(index, word)
      for (let changed = bits ^ shown[word]!; changed !== 0; changed &= ~(changed & -changed)) {
        this.toggle(word * 32 + lowestBit(changed))
      }
      shown[word] = bits
    }
  }

  private expand(index: number): boolean {
    const { shown, taken, positions } = this
    const { lanes, narrow, probes, spans } = this.model
    const lastFrom = positions.leftFrom(index)
    const lastTo = index < positions.roots ? NONE : positions.arrivedOn(index)
    const lastSweep = this.followsPaths ? ~0 : sweep(spans[lastFrom]!, spans[positions.arrivedOn(index)]!)
    for (let word = 0; word < shown.length; word++) {
      for (let bits = shown[word]!; bits !== 0; bits &= ~(bits & -bits)) {
        const from = word * 32 + lowestBit(bits)
        const mustCross = from < lastFrom ? lastSweep : ~0
        if ((lanes[from]! & mustCross) === 0) continue
        const probe = probes[from]!
        const blocked =
          taken[probe & 255]! |
          (taken[(probe >> 8) & 255]! << 1) |
          (taken[(probe >> 16) & 255]! << 2) |
          (taken[probe >>> 24]! << 3)
        let open = EVERY_WAY ^ blocked
        if (from === lastTo) open &= this.newDirections(lastFrom, lastTo)
        if (open === 0) continue
        const isWide = narrow[from] === 0
        if (isWide) this.toggle(from)
        const won = this.followsPaths ? this.addPaths(index, from, open) : this.addSlides(index, from, open, mustCross)
        if (won) return true
        if (isWide) this.toggle(from)
      }
    }
    return false
  }

  /** The directions in which the piece that just moved can reach places that its last move could not. */
  private newDirections(from: number, to: number): number {
    if (this.followsPaths) return 0
    if (this.stopsAfterOne) return EVERY_WAY
    return (this.model.spans[from]! ^ this.model.spans[to]!) & COLUMNS ? UP_AND_DOWN : ACROSS
  }

  /**
   * Two slides that do not cross can be made in either order, so the search tries only the order in which it lists
   * them. A piece listed before the last mover is therefore tried only if it crosses that move's path.
   */
  private addSlides(index: number, from: number, open: number, mustCross: number): boolean {
    const { spans } = this.model
    for (let left = open; left !== 0; left &= left - 1) {
      const direction = lowestBit(left)
      let crossed = spans[from]! & mustCross
      for (let to = this.step(from, direction); to !== NONE; to = this.step(to, direction)) {
        crossed |= spans[to]! & mustCross
        if ((crossed & COLUMNS) !== 0 && crossed >>> 16 !== 0) {
          this.positions.add(index, from, to)
          if (to === this.goal) return true
        }
        if (this.stopsAfterOne) break
      }
    }
    return false
  }

  private addPaths(index: number, from: number, open: number): boolean {
    const { frontier, visitedIn } = this
    const flood = ++this.flood
    visitedIn[from] = flood
    frontier[0] = from
    for (let pending = 1; pending > 0; ) {
      const at = frontier[--pending]!
      for (let left = at === from ? open : EVERY_WAY; left !== 0; left &= left - 1) {
        const to = this.step(at, lowestBit(left))
        if (to === NONE || visitedIn[to] === flood) continue
        visitedIn[to] = flood
        frontier[pending++] = to
        this.positions.add(index, from, to)
        if (to === this.goal) return true
      }
    }
    return false
  }

  /** The placement one cell further on, or `NONE` if the way is barred. */
  private step(from: number, direction: number): number {
    const { narrow, neighbours, probes } = this.model
    const to = neighbours[from * 4 + direction]!
    if (to === NONE || this.taken[(probes[from]! >> (direction * 8)) & 255] !== 0) return NONE
    return narrow[from] !== 0 || this.fits(to) ? to : NONE
  }

  private toggle(placement: number): void {
    const { taken } = this
    const { cells, cellsStart } = this.model
    const end = cellsStart[placement + 1]!
    for (let at = cellsStart[placement]!; at < end; at++) taken[cells[at]!]! ^= 1
  }

  private fits(placement: number): boolean {
    const { taken } = this
    const { cells, cellsStart } = this.model
    const end = cellsStart[placement + 1]!
    for (let at = cellsStart[placement]!; at < end; at++) if (taken[cells[at]!] !== 0) return false
    return true
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

/** The span of both placements and all that lies between them. */
function sweep(from: number, to: number): number {
  const both = from | to
  return fill(both & COLUMNS) | (fill(both >>> 16) << 16)
}

function fill(bits: number): number {
  return (2 << (31 - Math.clz32(bits))) - (bits & -bits)
}
