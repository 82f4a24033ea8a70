import { type Cell, cellKey, sameCell } from '@/core/grid'
import type { BoardFault, Rejected, Step } from '@/core/kind'
import { message } from '@/core/messages/message'
import { isRecord } from '@/core/text/json'
import { emptyPieceFaults } from '../shared/polyomino/piece'
import { cellsAt, type Pose, posesFor } from '../shared/polyomino/shape'
import type { Spot } from '../shared/polyomino/spot'
import type { Board } from './board'
import { boardCells, liesOnBoard, shapeIn } from './model'

export interface Placed extends Pose {
  readonly piece: number
  /** The top-left corner of the piece as it lies. */
  readonly to: Cell
}

/** Poses in the tray are view state, so turning a piece there costs no hint and no undo. */
export interface State {
  /** The latest is last. */
  readonly placed: readonly Placed[]
}

export interface Move extends Partial<Pose> {
  readonly piece: number
  readonly to: Cell | 'tray'
}

export const START: State = { placed: [] }

export function check(board: Board): BoardFault[] {
  if (boardCells(board).length === 0) return [{ message: 'The board has no cells. Paint some with the Board tool.' }]
  if (board.pieces.length === 0)
    return [{ message: 'There are no pieces. Cut the board into some, draw your own, or add them from the stock.' }]
  return emptyPieceFaults(board.pieces)
}

export function placeOf({ placed }: State, piece: number): Placed | undefined {
  return placed.find((each) => each.piece === piece)
}

export function spotOf(board: Board, placed: Placed): Spot {
  return { shape: shapeIn(board, placed.piece, placed), to: placed.to }
}

export function coveredBy(board: Board, placed: readonly Placed[]): Cell[] {
  return placed.flatMap((each) => cellsAt(shapeIn(board, each.piece, each), each.to))
}

/** Tells whether a spot is free, once this piece has been lifted. */
export function roomFor(board: Board, state: State, piece: number): (spot: Spot) => boolean {
  const others = state.placed.filter((each) => each.piece !== piece)
  const taken = new Set(coveredBy(board, others).map(cellKey))
  return (spot) => liesOnBoard(board, spot) && !cellsAt(spot.shape, spot.to).some((cell) => taken.has(cellKey(cell)))
}

export function apply(board: Board, state: State, move: Move): Step<State> | Rejected {
  if (!isRecord(move) || !Number.isInteger(move.piece) || !board.pieces[move.piece])
    return { rejected: message('fit.noPiece') }
  const { piece, to, turns = 0, flipped = false } = move
  const before = placeOf(state, piece)
  const others = state.placed.filter((each) => each !== before)
  if (to === 'tray') return before ? { state: { placed: others }, cost: 1 } : { rejected: message('fit.alreadyInTray') }
  if (!isRecord(to) || !Number.isInteger(to.x) || !Number.isInteger(to.y)) return { rejected: message('fit.noPlace') }
  if (!posesFor(board).some((pose) => pose.turns === turns && pose.flipped === flipped))
    return { rejected: message('fit.noPose') }
  const placed = { piece, to: { x: to.x, y: to.y }, turns, flipped }
  const spot = spotOf(board, placed)
  if (before && sameCell(before.to, to) && spotOf(board, before).shape.key === spot.shape.key)
    return { rejected: message('fit.alreadyThere') }
  if (!roomFor(board, state, piece)(spot)) return { rejected: message('fit.noRoom') }
  return { state: { placed: [...others, placed] }, cost: 1 }
}

export function status(board: Board, { placed }: State): 'playing' | 'won' {
  const isFull = placed.length === board.pieces.length && coveredBy(board, placed).length === boardCells(board).length
  return isFull ? 'won' : 'playing'
}

/** Ignores the order in which pieces were placed, and turns that leave a piece looking the same. */
export function positionKey(board: Board, { placed }: State): string {
  return placed
    .map((each) => `${each.piece} ${cellKey(each.to)} ${spotOf(board, each).shape.key}`)
    .sort()
    .join()
}
