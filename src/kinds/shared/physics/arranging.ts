import { type Cell, clamp, minus, type Size } from '@/core/grid'
import { type Body, DEGREE, SIDE } from './body'
import type { Field, Stocked } from './field'
import { extentOf, turned, wrapTurn } from './geometry'

export const GRID = 100
export const TURN_STEP = 15 * DEGREE

export function isFixture({ id }: Body): boolean {
  return id < 1
}

export function everything<Board extends Stocked<Piece>, Piece extends Body>(
  field: Field<Board, Piece>,
  board: Board,
): Piece[] {
  return [...board.pieces, ...field.fixturesOf(board)]
}

/** Each piece takes the place of the one with its number, or else is added. */
export function withPieces<Board extends Stocked<Piece>, Piece extends Body>(
  field: Field<Board, Piece>,
  board: Board,
  changed: readonly Piece[],
): Board {
  const kept = board.pieces.map((piece) => changed.find(({ id }) => id === piece.id) ?? piece)
  const added = changed.filter((piece) => !isFixture(piece) && !kept.includes(piece))
  return { ...field.withFixtures(board, changed), pieces: [...kept, ...added] }
}

/** With numbers that the board does not use. A fixture has no copy. */
export function asCopies<Piece extends Body>(
  board: Stocked<Body>,
  pieces: readonly Piece[],
  leastIdOf?: (piece: Piece) => number,
): Piece[] {
  const used = new Set(board.pieces.map(({ id }) => id))
  return pieces
    .filter((piece) => !isFixture(piece))
    .map((piece) => {
      let id = leastIdOf?.(piece) ?? 1
      while (used.has(id)) id++
      used.add(id)
      return { ...piece, id }
    })
}

export function snapped(length: number, step = GRID): number {
  return Math.round(length / step) * step + 0
}

export function shifted<Piece extends Body>(pieces: readonly Piece[], by: Cell): Piece[] {
  return pieces.map((piece) => ({ ...piece, x: Math.round(piece.x + by.x), y: Math.round(piece.y + by.y) }))
}

export function keptInField<Piece extends Body>({ width, height }: Size, pieces: readonly Piece[]): Piece[] {
  const box = extentOf(pieces)
  const corner = { x: clamp(box.x, 0, width - box.width), y: clamp(box.y, 0, height - box.height) }
  // A group that is larger than the field must still save.
  return shifted(pieces, minus(corner, box)).map((piece) => ({
    ...piece,
    x: clamp(piece.x, 0, width),
    y: clamp(piece.y, 0, height),
  }))
}

/** `side` points, in the piece's own frame, at the sides that move. The opposite ones stay. */
export function resized<Piece extends Body>(
  piece: Piece,
  size: Partial<Pick<Body, 'width' | 'height'>>,
  side: Cell,
): Piece {
  const [wide, high] = [size.width, size.height].map((length) =>
    length === undefined ? undefined : clamp(Math.round(length), SIDE.least, SIDE.most),
  )
  const round = piece.shape === 'ball' ? (wide ?? high) : undefined
  const [width, height] = [round ?? wide ?? piece.width, round ?? high ?? piece.height]
  const growth = { x: (side.x * (width - piece.width)) / 2, y: (side.y * (height - piece.height)) / 2 }
  const { x, y } = turned(growth, piece.turn)
  return { ...piece, width, height, x: Math.round(piece.x + x), y: Math.round(piece.y + y) }
}

function middleOf(pieces: readonly Body[]): Cell {
  const [only] = pieces
  const { x, y, width, height } = extentOf(pieces)
  return only && pieces.length === 1 ? only : { x: x + width / 2, y: y + height / 2 }
}

/** Together, about their middle. */
export function turnedBy<Piece extends Body>(pieces: readonly Piece[], turn: number): Piece[] {
  const middle = middleOf(pieces)
  return pieces.map((piece) => {
    const { x, y } = turned(minus(piece, middle), turn)
    return { ...piece, x: Math.round(middle.x + x), y: Math.round(middle.y + y), turn: wrapTurn(piece.turn + turn) }
  })
}

/** A ramp's mirror image is a ramp with its sides swapped, turned a quarter. */
export function mirrored<Piece extends Body>(pieces: readonly Piece[]): Piece[] {
  const middle = middleOf(pieces)
  return pieces.map((piece) => ({
    ...piece,
    x: Math.round(2 * middle.x - piece.x),
    turn: wrapTurn(0 - piece.turn - (piece.shape === 'ramp' ? 90 * DEGREE : 0)),
    ...(piece.shape === 'ramp' && { width: piece.height, height: piece.width }),
  }))
}

/** By one step of the grid, from the foot up. Right and up make it larger. */
export function stretched<Piece extends Body>(piece: Piece, arrow: Cell): Piece {
  const size = arrow.x === 0 ? { height: piece.height - arrow.y * GRID } : { width: piece.width + arrow.x * GRID }
  return resized(piece, size, { x: piece.shape === 'ball' ? 0 : 1, y: 1 })
}
