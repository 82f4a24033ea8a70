import { missOfFilling } from '@/core/generation/board-options'
import { cellKey } from '@/core/grid'
import type { Random } from '@/core/random'
import { piecesOf } from '../../shared/sliding/layout'
import { withoutParts } from '../../shared/sliding/operations'
import type { Layout, Part } from '../layout'
import { place } from '../operations'
import type { Move } from '../rules'
import { sweptCells } from '../solver/fewer-pieces'
import type { SearchSummary } from '../solver/search'
import { search } from '../solver/solve'
import { type Brief, filledIn } from './brief'
import { freePlacements } from './placing'

const NODES = 50_000
const SEARCH_COST = 400
/** Places that are tried for one decoy. */
const MOST_PLACES = 8

type Way = ReadonlySet<string>

const wayOf = (layout: Layout, solution: readonly Move[]): Way => new Set(sweptCells(layout, solution).map(cellKey))
const isOn = (way: Way, { cells }: Part): boolean => cells.some((cell) => way.has(cellKey(cell)))

/** Gives a layout the decoys and the density that were asked for, and counts the positions that this takes. */
export class Finisher {
  work = 0

  constructor(
    private readonly brief: Brief,
    private readonly random: Random,
  ) {}

  /** At the same length. Nothing if it cannot have both. */
  finish(layout: Layout, moves: number): Layout | undefined {
    const { density, decoys, filling } = this.brief
    const keepsAll = density !== undefined && decoys === undefined
    const bare = keepsAll ? layout : this.pruned(layout, moves)
    // No decoy is more than three cells.
    if (decoys !== undefined && filledIn(bare) + 3 * decoys < filling.least) return undefined
    const whole = decoys || filledIn(bare) < filling.least ? this.withDecoys(bare, moves) : bare
    return whole && missOfFilling(filledIn(whole), filling) === 0 ? whole : undefined
  }

  private search(layout: Layout, moves: number): SearchSummary {
    const outcome = search(layout, { nodes: NODES, moves })
    this.work += outcome.nodes + SEARCH_COST
    return outcome
  }

  /** Takes away, one by one, the parts that make no difference. */
  private pruned(layout: Layout, moves: number): Layout {
    return layout.parts.reduce((kept, part) => {
      const without = withoutParts(kept, [part])
      return !part.isGoal && this.search(without, moves - 1).type === 'exhausted' ? without : kept
    }, layout)
  }

  /** The cells of a shorter solution that the board would have without the piece. */
  private shortcutOf(layout: Layout, piece: Part, moves: number): Way | undefined {
    const without = withoutParts(layout, [piece])
    const outcome = this.search(without, moves - 1)
    return outcome.type === 'solved' ? wayOf(without, outcome.solution) : undefined
  }

  /**
   * Adds pieces where the solution never passes. More pieces never shorten a solution, so it stays a shortest one. A
   * piece that only stands in the way would become a decoy too if its shortcuts were blocked, so each keeps one.
   */
  private withDecoys(bare: Layout, moves: number): Layout | undefined {
    const { stock, filling, decoys } = this.brief
    const outcome = this.search(bare, moves)
    if (outcome.type !== 'solved') return undefined
    const way = wayOf(bare, outcome.solution)
    const shapes = [...new Set(stock)].filter(({ motion }) => motion !== 'wall')
    // Unless they are counted, it does not matter which pieces are idle.
    const standing = (decoys ? piecesOf(bare) : []).filter(
      ({ id }) => !outcome.solution.some(({ piece }) => piece === id),
    )
    const shortcuts = new Map<Part, Way | undefined>()
    const spares = (part: Part, next: Layout): boolean =>
      standing.every((piece) => {
        const known = shortcuts.get(piece)
        const shortcut = known && !isOn(known, part) ? known : this.shortcutOf(next, piece, moves)
        if (shortcut) shortcuts.set(piece, shortcut)
        return shortcut
      })
    let layout = bare
    for (let count = 0; decoys === undefined ? filledIn(layout) < filling.least : count < decoys; count++) {
      const decoy = this.random
        .shuffled(shapes.flatMap((shape) => freePlacements(layout, shape)))
        .filter((part) => !isOn(way, part) && filledIn(layout) + part.cells.length <= filling.most)
        .slice(0, MOST_PLACES)
        .find((part) => spares(part, place(layout, [part]).layout))
      if (!decoy) return undefined
      layout = place(layout, [decoy]).layout
    }
    return layout
  }
}
