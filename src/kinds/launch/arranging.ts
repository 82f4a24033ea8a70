import { type Cell, minus, type Size } from '@/core/grid'
import { everything, GRID, isFixture, keptInField, shifted, snapped, stretched } from '../shared/physics/arranging'
import type { Field } from '../shared/physics/field'
import { extentOf, outlineOf, overlapOf } from '../shared/physics/geometry'
import {
  type Board,
  DEGREE,
  FIELD,
  isTarget,
  MAX_PIECES,
  METRE,
  namePiece,
  type Piece,
  pieceSchema,
  SHOT_RADIUS,
  SLING,
} from './board'
import { LOWEST_SLING } from './rules'

/** A piece that is let go this near above something drops onto it. */
const MAGNET = 400
const FINE = 10
const SLING_ID = 0

/** The sling as a piece, so that it is selected and moved as one. */
export function slingPiece({ sling }: Pick<Board, 'sling'>): Piece {
  const size = 2 * SHOT_RADIUS
  return { id: SLING_ID, shape: 'ball', material: 'rock', x: sling.x, y: sling.y, width: size, height: size, turn: 0 }
}

function sizeOf({ width }: Board): Size {
  return { width, height: FIELD.height }
}

/** Lifts pieces out of whatever they overlap, or lowers them onto what is just below. With no room, they stay. */
function rested(board: Board, wanted: readonly Piece[]): Piece[] {
  const pieces = keptInField(sizeOf(board), wanted)
  const box = extentOf(pieces)
  const areRocks = pieces.every((piece) => piece.material === 'rock' && !isFixture(piece))
  const others = everything(field, board).filter((other) => {
    const theirs = extentOf([other])
    const isHeap = areRocks && other.material === 'rock' && !isFixture(other)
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
  return rise < lowest ? pieces : keptInField(sizeOf(board), shifted(pieces, { x: 0, y: rise }))
}

/** Moves pieces so that their lower left corner is on the grid, and rests them. */
export function dropped(board: Board, pieces: readonly Piece[], by: Cell): Piece[] {
  const box = extentOf(pieces)
  return rested(board, shifted(pieces, minus({ x: snapped(box.x + by.x), y: snapped(box.y + by.y) }, box)))
}

export const field: Field<Board, Piece> = {
  maxPieces: MAX_PIECES,
  clip: { key: 'launchPieces', piece: pieceSchema },
  fixtureRefusal: 'Every level has its sling. It can only be moved.',
  sizeOf,
  fixturesOf: (board) => [slingPiece(board)],
  withFixtures(board, changed): Board {
    const { x, y } = changed.find(isFixture) ?? board.sling
    return { ...board, sling: { ...board.sling, x, y: Math.max(y, LOWEST_SLING) } }
  },
  partOf: (piece) => (isFixture(piece) ? SLING : String(piece.id)),
  nounOf(piece): string {
    if (isFixture(piece)) return SLING
    return isTarget(piece) ? 'target' : 'piece'
  },
  describe(piece): string {
    const name = isFixture(piece) ? SLING : namePiece(piece)
    return `The ${name}, ${piece.x / METRE} m along, ${piece.y / METRE} m up, turned ${piece.turn / DEGREE}°.`
  },
  rested,
  dropped,
  stretched,
  handlesOf: (piece) => ({ resizes: !isFixture(piece), turns: !isFixture(piece) }),
}
