import { type Cell, cellsOf, sizeOfRows } from '@/core/grid'
import type { BoardFault, Rejected, Step } from '@/core/kind'
import { message } from '@/core/messages/message'
import { isRecord } from '@/core/text/json'
import { emptyPieceFaults } from '../shared/polyomino/piece'
import { cellsAt, type Shape } from '../shared/polyomino/shape'
import type { Spot } from '../shared/polyomino/spot'
import { type Board, GEM } from './board'
import {
  cleared,
  countOf,
  filledCount,
  fullLines,
  hasRoom,
  type Lines,
  lineCount,
  painted,
  restingPlace,
} from './cells'
import { markOf } from './colours'
import { type Dealt, freshHand, handSize, handStart, queueOf, shapeAfter } from './queue'

export interface State {
  /** As the board's, with a letter for the colour of each cell that a piece left. */
  readonly rows: readonly string[]
  readonly played: number
  /** The slots that still hold a piece. */
  readonly hand: readonly number[]
  readonly lines: number
}

export interface Move {
  readonly slot?: number
  /** Quarter turns clockwise. */
  readonly turns?: number
  /** The left edge of the piece as it lies. */
  readonly x: number
  /** Its top edge. A piece that is dropped finds its own. */
  readonly y?: number
}

/** A piece where it has just landed, before the lines go. */
export interface Landing extends Spot {
  readonly rows: readonly string[]
  readonly lines: Lines
}

export function check({ mode, rows, pieces, goal }: Board): BoardFault[] {
  const full = fullLines(mode, rows)
  const alreadyFull = (line: string, cell: Cell): BoardFault => ({
    message: `${line} is full before the first piece. Erase a cell of it.`,
    cell,
  })
  return [
    ...(pieces.length === 0 ? [{ message: 'There are no pieces. Add some from the stock, or draw your own.' }] : []),
    ...emptyPieceFaults(pieces),
    ...full.rows.map((y) => alreadyFull(`Row ${y + 1}`, { x: 0, y })),
    ...full.columns.map((x) => alreadyFull(`Column ${x + 1}`, { x, y: 0 })),
    ...(goal === 'gems' && countOf(rows, GEM) === 0
      ? [{ message: 'The goal is to clear the gems, but there are none. Paint some with the Gem tool.' }]
      : []),
  ]
}

export const start = (board: Board): State => ({ rows: board.rows, played: 0, hand: freshHand(board, 0), lines: 0 })

export function pieceIn(board: Board, { played, hand }: State, slot: number): Dealt | undefined {
  return hand.includes(slot) ? queueOf(board)[handStart(board, played) + slot] : undefined
}

/** The pieces after the hand that a player can see. */
export function nextPieces(board: Board, { played }: State): readonly Dealt[] {
  const from = handStart(board, played) + handSize(board)
  return queueOf(board).slice(from, from + board.preview)
}

/** Where a shape goes if it is let go with its corner here, or nothing if it does not fit. */
export function placeFor({ mode }: Board, { rows }: State, shape: Shape, corner: Cell): Cell | undefined {
  const to = mode === 'drop' ? restingPlace(rows, shape, corner.x) : corner
  return hasRoom(rows, { shape, to }) ? to : undefined
}

export function landingAt({ mode }: Board, state: State, { shape, to }: Spot): Landing {
  const rows = painted(state.rows, cellsAt(shape, to), markOf(shape))
  return { shape, to, rows, lines: fullLines(mode, rows) }
}

export function landingOf(board: Board, state: State, move: Move): Landing | Rejected {
  if (!isRecord(move)) return { rejected: message('lineClear.noPlace') }
  const { slot = 0, turns = 0, x, y = board.mode === 'drop' ? 0 : Number.NaN } = move
  const piece = pieceIn(board, state, slot)
  if (!piece) return { rejected: message('lineClear.noPiece') }
  if (!Number.isInteger(x) || !Number.isInteger(y)) return { rejected: message('lineClear.noPlace') }
  if (!(board.rotate ? [0, 1, 2, 3] : [0]).includes(turns)) return { rejected: message('lineClear.noTurn') }
  const shape = shapeAfter(piece, turns)
  const to = placeFor(board, state, shape, { x, y })
  return to ? landingAt(board, state, { shape, to }) : { rejected: message('lineClear.noRoom') }
}

export function apply(board: Board, state: State, move: Move): Step<State> | Rejected {
  const landing = landingOf(board, state, move)
  if ('rejected' in landing) return landing
  const [played, kept] = [state.played + 1, state.hand.filter((slot) => slot !== (move.slot ?? 0))]
  const rows = cleared(board.mode, landing.rows, landing.lines)
  const hand = kept.length > 0 ? kept : freshHand(board, played)
  return { state: { rows, played, hand, lines: state.lines + lineCount(landing.lines) }, cost: 1 }
}

/** A move with only the fields that this board needs. */
export function moveFor(board: Board, slot: number, turns: number, { x, y }: Cell): Move {
  return { ...(handSize(board) > 1 && { slot }), ...(turns > 0 && { turns }), x, ...(board.mode === 'place' && { y }) }
}

export function fitsSomewhere(board: Board, state: State, { ways }: Dealt): boolean {
  const { width, height } = sizeOfRows(state.rows)
  const corners = cellsOf({ width, height: board.mode === 'drop' ? 1 : height })
  return ways.some((shape) => corners.some((corner) => placeFor(board, state, shape, corner)))
}

/** The lines, gems or filled cells that are still to clear. */
export function leftToClear({ goal, lines }: Board, state: State): number {
  if (goal === 'lines') return Math.max(0, lines - state.lines)
  return goal === 'gems' ? countOf(state.rows, GEM) : filledCount(state.rows)
}

export function status(board: Board, state: State): 'playing' | 'won' | 'lost' {
  // A board may start empty, and ask to be emptied again.
  if (state.played > 0 && leftToClear(board, state) === 0) return 'won'
  const held = state.hand.flatMap((slot) => pieceIn(board, state, slot) ?? [])
  return held.some((piece) => fitsSomewhere(board, state, piece)) ? 'playing' : 'lost'
}

/** Colours decide nothing. */
export function positionKey(_board: Board, { rows, played, hand, lines }: State): string {
  return `${rows.join('').replace(/[a-z]/g, '#')} ${played} ${hand} ${lines}`
}
