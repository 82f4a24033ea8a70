import { GAP } from '../board'
import { entriesOf, estimateOf, type Patterns } from './patterns'
import { type Standard, transposed } from './standard'

/** No board up to 5×5 needs more moves. */
const LONGEST = 256

export interface Search {
  /** The cells that the gap goes through. Absent if the search gave up. */
  readonly path?: readonly number[]
  readonly visited: number
  /** No solution is shorter. */
  readonly least: number
}

/** Iterative-deepening A*. A square board is also looked up in its mirror image, and the higher estimate counts. */
export function shortestPath(puzzle: Standard, patterns: Patterns, limit: number): Search {
  const { moves, groupOf, weightOf, neighbours } = patterns
  const isSquare = puzzle.width === puzzle.height
  const tiles = new Uint8Array(puzzle.tiles)
  const mirror = tiles.map((_, cell) => (isSquare ? transposed(puzzle, cell) : cell))
  const entries = entriesOf(patterns, puzzle.tiles)
  const mirrorEntries = entriesOf(patterns, [...mirror.map((cell) => mirror[tiles[cell]!]!)])
  const path = new Uint8Array(LONGEST)
  let visited = 0

  /** The path is written backwards, at the number of moves that are left. */
  function descend(gap: number, cameFrom: number, left: number, estimate: number, mirrorEstimate: number): boolean {
    if (estimate === 0) return true
    if (++visited > limit) return false
    for (let side = gap * 4; side < gap * 4 + 4; side++) {
      const cell = neighbours[side]!
      if (cell < 0) break
      if (cell === cameFrom) continue
      const tile = tiles[cell]!
      const group = groupOf[tile]!
      const entry = entries[group]!
      const nextEntry = entry + (gap - cell) * weightOf[tile]!
      const next = estimate - moves[entry]! + moves[nextEntry]!
      if (next >= left) continue
      const mirrorGroup = groupOf[mirror[tile]!]!
      const mirrorEntry = mirrorEntries[mirrorGroup]!
      const nextMirrorEntry = mirrorEntry + (mirror[gap]! - mirror[cell]!) * weightOf[mirror[tile]!]!
      const nextMirror = mirrorEstimate - moves[mirrorEntry]! + moves[nextMirrorEntry]!
      if (nextMirror >= left) continue
      tiles[gap] = tile
      entries[group] = nextEntry
      mirrorEntries[mirrorGroup] = nextMirrorEntry
      if (descend(cell, gap, left - 1, next, nextMirror)) {
        path[left - 1] = cell
        return true
      }
      tiles[cell] = tile
      entries[group] = entry
      mirrorEntries[mirrorGroup] = mirrorEntry
    }
    return false
  }

  const [estimate, mirrorEstimate] = [estimateOf(patterns, entries), estimateOf(patterns, mirrorEntries)]
  // Every solution's length has the parity of the estimate.
  for (let least = Math.max(estimate, mirrorEstimate); ; least += 2) {
    if (descend(puzzle.tiles.indexOf(GAP), -1, least, estimate, mirrorEstimate))
      return { path: [...path.subarray(0, least)].reverse(), visited, least }
    if (visited > limit) return { visited, least }
  }
}
