import { type Cell, cellKey, minus } from '@/core/grid'
import type { Gesture, Lesson, Rejected, Step } from '@/core/kind'
import { message } from '@/core/messages/message'
import { allCells, type Board, indexOf, jellyAt, markAt } from '../shared/matching/board'
import { GOALS_PART, isCellOf, premiseOfGoals } from '../shared/matching/rules'
import { engineAt } from '../shared/matching/solver/games'
import { spotOf } from '../shared/matching/solver/layout'
import { type Beat, COLOUR, type State } from '../shared/matching/state'
import { game } from './game'
import { canSwap, isCombination, isMatched, swapOf } from './solver/swaps'
import type { Move } from './state'

/** With `beats`, it adds the stages of the move to them, for the animation. */
export function apply(board: Board, state: State, move: Move, beats?: Beat[]): Step<State> | Rejected {
  if (!isCellOf(board, move?.from) || !isCellOf(board, move.to)) return { rejected: message('match3.noCells') }
  const { x, y } = minus(move.to, move.from)
  if (Math.abs(x) + Math.abs(y) !== 1) return { rejected: message('match3.notNeighbours') }
  const { engine, dice } = engineAt(game, board, state)
  const [from, to] = [spotOf(move.from), spotOf(move.to)]
  if (!canSwap(engine.position.gems, from, to)) return { rejected: message('match3.noMatch') }
  engine.play(swapOf(from, to), dice, beats)
  return { state: engine.position.save(dice.state), cost: 1 }
}

/** A plain swap is the same either way round, so the hand always takes the gem that completes a line. */
export function gesture(board: Board, state: State, move: Move): Gesture {
  const drag = (from: Cell, to: Cell): Gesture => ({ part: cellKey(from), path: [minus(to, from)] })
  const gemAt = (cell: Cell): number => state.gems[indexOf(board, cell)] ?? 0
  if (isCombination(gemAt(move.from), gemAt(move.to))) return drag(move.from, move.to)
  const [first, second] = spotOf(move.from) < spotOf(move.to) ? [move.from, move.to] : [move.to, move.from]
  const { position } = engineAt(game, board, state).engine
  position.exchange(spotOf(first), spotOf(second))
  return isMatched(position.gems, spotOf(second)) ? drag(first, second) : drag(second, first)
}

/** What is painted on a cell, and the specials that a swap uses and makes. A gem's colour is only the luck of the deal. */
export function premiseOf(board: Board, state: State, { target, move }: Lesson<Move>): unknown {
  if (target === GOALS_PART) return premiseOfGoals(board, state)
  const cells = move ? [move.from, move.to] : allCells(board).filter((cell) => cellKey(cell) === target)
  const beats: Beat[] = []
  if (move) apply(board, state, move, beats)
  const { gems } = beats.find(({ type }) => type === 'clear')?.state ?? state
  return cells.map((cell) => {
    const index = indexOf(board, cell)
    const specials = [state.gems, gems].map((each) => (each[index] ?? 0) & ~COLOUR)
    return [markAt(board, cell), jellyAt(board, cell), ...specials]
  })
}
