import type { Choices, Generator } from '@/core/generation/generator'
import type { Look } from '@/core/generation/likeness'
import { cellKey } from '@/core/grid'
import { Random } from '@/core/random'
import { piecesOf } from '../../shared/sliding/layout'
import type { Board } from '../board'
import { boardOf, coloursOf, edgeKey, type Layout, layoutOf } from '../layout'
import { solve } from '../solver/solve'
import { type Brief, briefFor, FEATURES, type Feature, options, range, refuse } from './brief'
import { emptyLayout, mutated, rolesFor, withBlock } from './drafting'

/** The budget of one try, in nodes, and the extra charge for each board that it judges. */
const WORK = 1_500_000
const STEP_COST = 1_000
/** A board that takes more than this to prove is passed over. It grows with the drags aside that are wanted. */
const PROOF_NODES = 8_000
const MOST_MISFITS = 12

interface Judged {
  readonly layout: Layout
  readonly asides: number
}

class Workshop {
  work = 0

  constructor(
    private readonly brief: Brief,
    private readonly random: Random,
  ) {}

  /** Nothing unless its shortest solution is proven, and is no longer than was asked for. */
  judge(layout: Layout | undefined): Judged | undefined {
    this.work += STEP_COST
    if (!layout) return undefined
    const verdict = solve(layout, {}, { nodes: PROOF_NODES * (1 + this.brief.asides) })
    this.work += verdict.findings?.nodes ?? 0
    if (verdict.type !== 'solved' || !verdict.optimal) return undefined
    const asides = verdict.solution.length - piecesOf(layout).flatMap(coloursOf).length
    return asides <= this.brief.asides ? { layout, asides } : undefined
  }

  /** Adds the blocks one by one, and keeps each only if the board can still be solved. */
  fill(): Judged | undefined {
    let filled: Judged | undefined = { layout: emptyLayout(this.brief, this.random), asides: 0 }
    for (const role of rolesFor(this.brief, this.random)) {
      const layout: Layout = filled.layout
      filled = undefined
      for (let misfits = 0; !filled && misfits < MOST_MISFITS; misfits++)
        filled = this.judge(withBlock(layout, role, this.random))
      if (!filled) return undefined
    }
    return filled
  }
}

function featuresFor(moves: number, { features }: Choices, random: Random): readonly Feature[] {
  if (features === 'varied') return random.shuffled(FEATURES).slice(0, Math.min(3, Math.floor(moves / 6)))
  return FEATURES.filter((feature) => features === 'all' || features === feature)
}

/** Fills a board, and then keeps each small change that needs at least as many drags aside. */
function generate(moves: number, choices: Choices, seed: string): Board | undefined {
  const random = new Random(seed)
  const brief = briefFor(moves, choices, featuresFor(moves, choices, random))
  const workshop = new Workshop(brief, random)
  let best: Judged | undefined
  while (workshop.work < WORK && best?.asides !== brief.asides) {
    const next = best ? workshop.judge(mutated(best.layout, random)) : workshop.fill()
    if (next && next.asides >= (best?.asides ?? 0)) best = next
  }
  if (!best) return undefined
  const used = new Set(piecesOf(best.layout).flatMap(coloursOf))
  return boardOf({ ...best.layout, openings: best.layout.openings.filter(({ colour }) => used.has(colour)) })
}

/** The colour in each cell, and along the rim. */
function look(board: Board): Look {
  const { parts, openings } = layoutOf(board)
  return [
    ...parts.flatMap((part) => part.cells.map((cell) => `${cellKey(cell)} ${coloursOf(part)}`)),
    ...openings.map((opening) => `${edgeKey(opening)} ${opening.colour}`),
  ]
}

export const generator: Generator<Board> = { measure: 'Moves', options, range, refuse, look, generate }
