import { type Box, type Cell, minus } from '@/core/grid'
import { everything, GRID, keptInField, resized, rested, snapped, TURN_STEP } from '../arranging'
import type { Board, Piece } from '../board'
import { distanceTo, extentOf, outlineOf, RADIANS_A_TURN, turned, wrapTurn } from '../geometry'

/** The sides that have a handle, in a piece's own frame. */
export const SIDES: Readonly<Record<string, Cell>> = {
  right: { x: 1, y: 0 },
  top: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  bottom: { x: 0, y: -1 },
}
export const TURN_HANDLE = 'turn'
/** How near a press must be, so that a thin piece is easy to hit. */
const REACH = 120

export function pieceAt(board: Board, point: Cell): Piece | undefined {
  const near = everything(board).map((piece) => ({ piece, distance: distanceTo(outlineOf(piece), point) }))
  return near.filter(({ distance }) => distance < REACH).sort((one, other) => one.distance - other.distance)[0]?.piece
}

/** The piece as it is when one of its handles has been dragged. */
export function handled(board: Board, piece: Piece, handle: string, from: Cell, to: Cell): Piece[] {
  const side = SIDES[handle]
  if (!side) {
    const offset = minus(to, piece)
    const turn = snapped(Math.atan2(-offset.x, offset.y) / RADIANS_A_TURN, TURN_STEP)
    return rested(board, [{ ...piece, turn: wrapTurn(turn) }])
  }
  const { x, y } = turned(minus(to, from), -piece.turn)
  const size =
    side.x === 0 ? { height: snapped(y * side.y + piece.height) } : { width: snapped(x * side.x + piece.width) }
  return keptInField(board, [resized(piece, size, side)])
}

/** By one step of the grid, from the foot up. Right and up make it larger. */
export function stretched(piece: Piece, arrow: Cell): Piece {
  const size = arrow.x === 0 ? { height: piece.height - arrow.y * GRID } : { width: piece.width + arrow.x * GRID }
  return resized(piece, size, { x: piece.shape === 'ball' ? 0 : 1, y: 1 })
}

export function boxBetween(from: Cell, to: Cell): Box {
  const { x, y } = minus(to, from)
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width: Math.abs(x), height: Math.abs(y) }
}

export function piecesIn({ pieces }: Board, { x, y, width, height }: Box): Piece[] {
  if (width + height < REACH) return []
  return pieces.filter((piece) => {
    const box = extentOf([piece])
    return box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height
  })
}
