import { cellKey, minus, ORIGIN } from '@/core/grid'
import type { Budget, Gesture, Lesson, Rejected, Step, Verdict } from '@/core/kind'
import { cellName } from '@/core/messages/board'
import { list, message } from '@/core/messages/message'
import { allCells, type Board, jellyAt, markAt } from '../shared/matching/board'
import { GOALS_PART, isCellOf, premiseOfGoals } from '../shared/matching/rules'
import { engineAt } from '../shared/matching/solver/games'
import { spotOf } from '../shared/matching/solver/layout'
import { solve as findWin } from '../shared/matching/solver/solve'
import type { Beat, State } from '../shared/matching/state'
import { game } from './game'
import { colourAt, isLoop, type Move, type Path, steppedTo, usualWay } from './line'
import { sealedCells } from './reach'

/** With `beats`, it adds the stages of the move to them, for the animation. */
export function apply(board: Board, state: State, move: Move, beats?: Beat[]): Step<State> | Rejected {
  const path = move?.path
  if (!Array.isArray(path) || path.length < 2) return { rejected: message('dots.tooShort') }
  const isLinked = path.every(
    (cell, at) => isCellOf(board, cell) && steppedTo(board, state, path.slice(0, at), cell)?.length === at + 1,
  )
  if (!isLinked) return { rejected: message('dots.noLink') }
  const { engine, dice } = engineAt(game, board, state)
  engine.play(path.map(spotOf), dice, beats)
  return { state: engine.position.save(dice.state), cost: 1 }
}

export function solve(board: Board, from: State, budget: Budget): Verdict<Move> {
  return sealedCells(board, from).length > 0 ? { type: 'unsolvable' } : findWin(game, board, from, budget)
}

/** The way from each dot to the next. */
export function stepsOf(path: Path): Path {
  return path.slice(1).map((cell, at) => minus(cell, path[at] ?? cell))
}

/** A tutorial compares gestures, so this is the same whichever way round the line was drawn. */
export function gesture(board: Board, state: State, move: Move): Gesture {
  const path = usualWay(move.path)
  const [first = ORIGIN, ...rest] = path
  const ways = stepsOf(path).map(({ x, y }) =>
    message(`dots.${x ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up'}`),
  )
  const values = {
    dots: game.nameOf(colourAt(board, state, first), path.length),
    cell: cellName(first),
    ways: list('commas', ways),
  }
  return {
    part: cellKey(first),
    path: rest.map((cell) => minus(cell, first)),
    words: message(isLoop(path) ? 'dots.hintLoop' : 'dots.hintLine', values),
  }
}

export function describeMove({ path }: Move): string {
  return isLoop(path) ? 'Close a loop' : `Link ${path.length} dots`
}

/** What is painted on the cells. A dot's colour is only the luck of the deal. */
export function premiseOf(board: Board, state: State, { target, move }: Lesson<Move>): unknown {
  if (target === GOALS_PART) return premiseOfGoals(board, state)
  const cells = move?.path ?? allCells(board).filter((cell) => cellKey(cell) === target)
  return cells.map((cell) => [markAt(board, cell), jellyAt(board, cell)])
}
