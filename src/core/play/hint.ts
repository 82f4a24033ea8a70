import type { Kind } from '../kind'
import type { WordList } from '../project/schema'
import type { Position } from './run'

/** Plain data, for a worker. */
export interface HintQuestion {
  readonly kind: string
  readonly board: unknown
  readonly budget: number
  readonly maxMoves: number
  /** The present one first, and then each that undo can reach. */
  readonly positions: readonly Position[]
  readonly wordLists?: readonly WordList[]
}

export type Hint =
  | { readonly type: 'move'; readonly move: unknown }
  | { readonly type: 'undo'; readonly steps: number }
  | { readonly type: 'restart' | 'unknown' }

/** The first move from a position and the cost of the whole way, or why there is none. */
type Way = { readonly move: unknown; readonly cost: number } | 'unsolvable' | 'unknown'

/** Remembers every position on each solution for one board, so that a player who follows one needs no more searches. */
export class Hinter {
  private board = ''
  private ways = new Map<string, Way>()

  constructor(private readonly kinds: ReadonlyMap<string, Kind>) {}

  hint(question: HintQuestion): Hint {
    const { kind: id, board, maxMoves, positions } = question
    const kind = this.kinds.get(id)
    const move = positions[0] && kind?.hint?.(board, positions[0].state, { nodes: question.budget })
    if (move !== undefined) return { type: 'move', move }
    const key = JSON.stringify([id, board])
    if (key !== this.board) [this.board, this.ways] = [key, new Map()]
    let hasGivenUp = false
    for (const [steps, { state, moves }] of positions.entries()) {
      // One search that gave up is slow enough. After it, only known positions count.
      const way: Way | undefined =
        this.ways.get(JSON.stringify(state)) ?? (kind && !hasGivenUp ? this.search(kind, question, state) : undefined)
      hasGivenUp ||= way === 'unknown' || !way
      if (typeof way !== 'object' || (maxMoves > 0 && moves + way.cost > maxMoves)) continue
      return steps === 0 ? { type: 'move', move: way.move } : { type: 'undo', steps }
    }
    return { type: hasGivenUp || positions.at(-1)?.moves === 0 ? 'unknown' : 'restart' }
  }

  private search(kind: Kind, { board, budget }: HintQuestion, from: unknown): Way | undefined {
    const verdict = kind.solve(board, from, { nodes: budget })
    if (verdict.type !== 'solved') this.ways.set(JSON.stringify(from), verdict.type)
    const trail: { state: unknown; move: unknown; cost: number }[] = []
    let state = from
    for (const move of verdict.type === 'solved' ? verdict.solution : []) {
      const step = kind.apply(board, state, move)
      if ('rejected' in step) return undefined
      trail.push({ state, move, cost: step.cost })
      state = step.state
    }
    let cost = 0
    for (const stop of trail.reverse()) {
      cost += stop.cost
      this.ways.set(JSON.stringify(stop.state), { move: stop.move, cost })
    }
    return this.ways.get(JSON.stringify(from))
  }
}
