import { type Cell, clamp, minus } from '@/core/grid'
import { type Board, DEGREE, FIELD, type Piece, SHOT_RADIUS, SIDE, SLING } from './board'
import { extentOf, outlineOf, overlapOf, turned, wrapTurn } from './geometry'
import { LOWEST_SLING } from './rules'

export const GRID = 100
export const TURN_STEP = 15 * DEGREE
/** A piece that is let go this near above something drops onto it. */
const MAGNET = 400
const FINE = 10
const SLING_ID = 0

/** The sling as a piece, so that it is selected and moved as one. */
export function slingPiece({ sling }: Pick<Board, 'sling'>): Piece {
  const size = 2 * SHOT_RADIUS
  return { id: SLING_ID, shape: 'ball', material: 'rock', x: sling.x, y: sling.y, width: size, height: size, turn: 0 }
}

export function isSling({ id }: Piece): boolean {
  return id === SLING_ID
}

export function partOf(piece: Piece): string {
  return isSling(piece) ? SLING : String(piece.id)
}

export function everything(board: Board): Piece[] {
  return [...board.pieces, slingPiece(board)]
}

/** Each piece takes the place of the one with its number, or else is added. */
export function withPieces(board: Board, changed: readonly Piece[]): Board {
  const { x, y } = changed.find(isSling) ?? board.sling
  const kept = board.pieces.map((piece) => changed.find(({ id }) => id === piece.id) ?? piece)
  const added = changed.filter((piece) => !isSling(piece) && !kept.includes(piece))
  return { ...board, sling: { ...board.sling, x, y: Math.max(y, LOWEST_SLING) }, pieces: [...kept, ...added] }
}

/** With numbers that the board does not use. There is only ever one sling. */
export function asCopies(board: Board, pieces: readonly Piece[]): Piece[] {
  let id = 0
  return pieces
    .filter((piece) => !isSling(piece))
    .map((piece) => {
      do id++
      while (board.pieces.some((other) => other.id === id))
      return { ...piece, id }
    })
}

export function snapped(length: number, step = GRID): number {
  return Math.round(length / step) * step + 0
}

export function shifted(pieces: readonly Piece[], by: Cell): Piece[] {
  return pieces.map((piece) => ({ ...piece, x: Math.round(piece.x + by.x), y: Math.round(piece.y + by.y) }))
}

export function keptInField({ width }: Board, pieces: readonly Piece[]): Piece[] {
  const box = extentOf(pieces)
  const corner = { x: clamp(box.x, 0, width - box.width), y: clamp(box.y, 0, FIELD.height - box.height) }
  // A group that is larger than the field must still save.
  return shifted(pieces, minus(corner, box)).map((piece) => ({
    ...piece,
    x: clamp(piece.x, 0, width),
    y: clamp(piece.y, 0, FIELD.height),
  }))
}

/** Lifts pieces out of whatever they overlap, or lowers them onto what is just below. With no room, they stay. */
export function rested(board: Board, wanted: readonly Piece[]): Piece[] {
  const pieces = keptInField(board, wanted)
  const box = extentOf(pieces)
  const areRocks = pieces.every((piece) => piece.material === 'rock' && !isSling(piece))
  const others = everything(board).filter((other) => {
    const theirs = extentOf([other])
    const isHeap = areRocks && other.material === 'rock' && !isSling(other)
    const isInLine = theirs.x < box.x + box.width && box.x < theirs.x + theirs.width
    return isInLine && !isHeap && pieces.every(({ id }) => id !== other.id)
  })
  const [mine, theirs] = [pieces.map(outlineOf), others.map(outlineOf)]
  const isFree = (rise: number): boolean =>
    box.y + rise >= 0 &&
    mine.every(({ points, radius }) => {
      const raised = { radius, points: points.map(({ x, y }) => ({ x, y: y + rise })) }
      return theirs.every((outline) => overlapOf(raised, outline) < 1)
    })
  let rise = 0
  while (!isFree(rise)) {
    rise += GRID
    if (box.y + box.height + rise > FIELD.height + GRID) return pieces
  }
  const lowest = rise - MAGNET
  for (const step of [FINE, 1]) while (rise >= lowest && isFree(rise - step)) rise -= step
  return rise < lowest ? pieces : keptInField(board, shifted(pieces, { x: 0, y: rise }))
}

/** Moves pieces so that their lower left corner is on the grid, and rests them. */
export function dropped(board: Board, pieces: readonly Piece[], by: Cell): Piece[] {
  const box = extentOf(pieces)
  return rested(board, shifted(pieces, minus({ x: snapped(box.x + by.x), y: snapped(box.y + by.y) }, box)))
}

/** `side` points, in the piece's own frame, at the sides that move. The opposite ones stay. */
export function resized(piece: Piece, size: Partial<Pick<Piece, 'width' | 'height'>>, side: Cell): Piece {
  const [wide, high] = [size.width, size.height].map((length) =>
    length === undefined ? undefined : clamp(Math.round(length), SIDE.least, SIDE.most),
  )
  const round = piece.shape === 'ball' ? (wide ?? high) : undefined
  const [width, height] = [round ?? wide ?? piece.width, round ?? high ?? piece.height]
  const growth = { x: (side.x * (width - piece.width)) / 2, y: (side.y * (height - piece.height)) / 2 }
  const { x, y } = turned(growth, piece.turn)
  return { ...piece, width, height, x: Math.round(piece.x + x), y: Math.round(piece.y + y) }
}

function middleOf(pieces: readonly Piece[]): Cell {
  const [only] = pieces
  const { x, y, width, height } = extentOf(pieces)
  return only && pieces.length === 1 ? only : { x: x + width / 2, y: y + height / 2 }
}

/** Together, about their middle. */
export function turnedBy(pieces: readonly Piece[], turn: number): Piece[] {
  const middle = middleOf(pieces)
  return pieces.map((piece) => {
    const { x, y } = turned(minus(piece, middle), turn)
    return { ...piece, x: Math.round(middle.x + x), y: Math.round(middle.y + y), turn: wrapTurn(piece.turn + turn) }
  })
}

/** A ramp's mirror image is a ramp with its sides swapped, turned a quarter. */
export function mirrored(pieces: readonly Piece[]): Piece[] {
  const middle = middleOf(pieces)
  return pieces.map((piece) => ({
    ...piece,
    x: Math.round(2 * middle.x - piece.x),
    turn: wrapTurn(0 - piece.turn - (piece.shape === 'ramp' ? 90 * DEGREE : 0)),
    ...(piece.shape === 'ramp' && { width: piece.height, height: piece.width }),
  }))
}
