import { type Box, type Cell, minus } from '@/core/grid'
import { everything, keptInField, resized, snapped, TURN_STEP } from '../arranging'
import type { Body } from '../body'
import type { Field, Stocked } from '../field'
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

export function pieceAt<Board extends Stocked<Piece>, Piece extends Body>(
  field: Field<Board, Piece>,
  board: Board,
  point: Cell,
): Piece | undefined {
  const near = everything(field, board).map((piece) => ({ piece, distance: distanceTo(outlineOf(piece), point) }))
  return near.filter(({ distance }) => distance < REACH).sort((one, other) => one.distance - other.distance)[0]?.piece
}

/** The piece as it is when one of its handles has been dragged. */
export function handled<Board extends Stocked<Piece>, Piece extends Body>(
  field: Field<Board, Piece>,
  board: Board,
  piece: Piece,
  handle: string,
  from: Cell,
  to: Cell,
): Piece[] {
  const side = SIDES[handle]
  if (!side) {
    const offset = minus(to, piece)
    const turn = snapped(Math.atan2(-offset.x, offset.y) / RADIANS_A_TURN, TURN_STEP)
    return field.rested(board, [{ ...piece, turn: wrapTurn(turn) }])
  }
  const { x, y } = turned(minus(to, from), -piece.turn)
  const size =
    side.x === 0 ? { height: snapped(y * side.y + piece.height) } : { width: snapped(x * side.x + piece.width) }
  return keptInField(field.sizeOf(board), [resized(piece, size, side)])
}

export function boxBetween(from: Cell, to: Cell): Box {
  const { x, y } = minus(to, from)
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width: Math.abs(x), height: Math.abs(y) }
}

export function piecesIn<Piece extends Body>({ pieces }: Stocked<Piece>, { x, y, width, height }: Box): Piece[] {
  if (width + height < REACH) return []
  return pieces.filter((piece) => {
    const box = extentOf([piece])
    return box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height
  })
}
