import type { Budget, Kind, Kinds, Verdict } from '../kind'
import type { Puzzle } from '../resources/resolve'
import type { Position } from './run'

/** Plain data, for a worker. */
export interface HintQuestion extends Puzzle {
  readonly budget: number
  readonly maxMoves: number
  /** The present one first, and then each that undo can reach. */
  readonly positions: readonly Position[]
  /** The state in which a hint was last paid for. */
  readonly lastPaid?: unknown
}

/** Leads to a position that is known to be winnable. */
export type WayBack = { readonly type: 'undo'; readonly steps: number } | { readonly type: 'restart' }

export type Hint =
  | { readonly type: 'move'; readonly move: unknown; readonly isPaidFor?: true }
  | WayBack
  | { readonly type: 'unknown'; readonly back?: WayBack }

/** The first move from a position and the cost of the whole way, or why there is none. */
type Way = { readonly move: unknown; readonly cost: number; readonly isShortest: boolean } | 'unsolvable' | 'unknown'

/** The move that wins within the limit, or proof that none does, or neither. */
type Outlook = { readonly move: unknown } | 'lost' | 'unknown'

function budgetAt({ budget, maxMoves }: HintQuestion, { moves }: Position): Budget {
  return { nodes: budget, mostMoves: maxMoves > 0 ? maxMoves - moves : undefined }
}

/** A solution over the move limit proves a loss only if it is the shortest one. */
function outlookOf(way: Way | undefined, { mostMoves = Number.POSITIVE_INFINITY }: Budget): Outlook {
  if (typeof way !== 'object') return way === 'unsolvable' ? 'lost' : 'unknown'
  if (way.cost <= mostMoves) return way
  return way.isShortest ? 'lost' : 'unknown'
}

/** Remembers every position on each solution for one board, so that a player who follows one needs no more searches. */
export class Hinter {
  private key = ''
  private ways = new Map<string, Way>()
  private fromStart: Verdict | undefined

  /** `kinds` must be prepared for the puzzle. */
  hint(question: HintQuestion, kinds: Kinds): Hint {
    const { kind: id, board, positions, lastPaid } = question
    const [kind, present] = [kinds.get(id), positions[0]]
    if (!kind || !present) return { type: 'unknown' }
    const budget = budgetAt(question, present)
    const key = `${question.key} ${budget.nodes}`
    if (key !== this.key) [this.key, this.ways, this.fromStart] = [key, new Map(), undefined]
    const findings = (): unknown => {
      this.fromStart ??= kind.solve(board, kind.start(board, 'hint'), { nodes: budget.nodes })
      return this.fromStart.findings
    }
    const paid = kind.restOfHint && lastPaid !== undefined ? kind.hint?.(board, lastPaid, budget, findings) : undefined
    const rest = paid === undefined ? undefined : kind.restOfHint?.(board, lastPaid, paid, present.state)
    if (rest !== undefined) return { type: 'move', move: rest, isPaidFor: true }
    const move = kind.hint?.(board, present.state, budget, findings)
    if (move !== undefined) return { type: 'move', move }
    const outlook = this.outlook(kind, board, present.state, budget, true)
    if (typeof outlook === 'object') return { type: 'move', move: outlook.move }
    if (outlook === 'lost') return this.wayBack(kind, question) ?? { type: 'unknown' }
    // Such a solver may never prove a loss, so the way back is offered without that claim.
    const back = kind.isOpenEnded && present.moves > 0 ? this.wayBack(kind, question) : undefined
    return back ? { type: 'unknown', back } : { type: 'unknown' }
  }

  private wayBack(kind: Kind, question: HintQuestion): WayBack | undefined {
    const { board, positions } = question
    const start = { state: kind.start(board, 'hint'), moves: 0 }
    const earlier = [...positions.slice(1), ...(kind.forbids?.(board, 'restart') ? [] : [start])]
    // A search that gives up is slow, so after the first one only the start and remembered positions are checked.
    let maySearch = true
    for (const [index, position] of earlier.entries()) {
      const budget = budgetAt(question, position)
      const outlook = this.outlook(kind, board, position.state, budget, maySearch || position === start)
      if (typeof outlook === 'object')
        return position === start ? { type: 'restart' } : { type: 'undo', steps: index + 1 }
      maySearch &&= outlook === 'lost'
    }
    return undefined
  }

  private outlook(kind: Kind, board: unknown, state: unknown, budget: Budget, maySearch: boolean): Outlook {
    const known = this.ways.get(JSON.stringify(state))
    const outlook = outlookOf(known, budget)
    if (outlook !== 'unknown' || known === 'unknown' || !maySearch) return outlook
    return outlookOf(this.search(kind, board, state, budget), budget)
  }

  private search(kind: Kind, board: unknown, from: unknown, budget: Budget): Way | undefined {
    const verdict = kind.solve(board, from, budget)
    if (verdict.type !== 'solved') {
      this.ways.set(JSON.stringify(from), verdict.type)
      return verdict.type
    }
    const trail: { state: unknown; move: unknown; cost: number }[] = []
    let state = from
    for (const move of verdict.solution) {
      const step = kind.apply(board, state, move)
      if ('rejected' in step) return undefined
      trail.push({ state, move, cost: step.cost })
      state = step.state
    }
    let cost = 0
    for (const stop of trail.reverse()) {
      cost += stop.cost
      this.ways.set(JSON.stringify(stop.state), { move: stop.move, cost, isShortest: verdict.optimal })
    }
    return this.ways.get(JSON.stringify(from))
  }
}
