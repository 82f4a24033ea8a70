import { type Cell, clamp, minus } from '@/core/grid'
import { capitalised } from '@/core/text/words'
import { GRID, isFixture, keptInField, shifted, snapped, stretched } from '../shared/physics/arranging'
import { DEGREE, METRE } from '../shared/physics/body'
import type { Field } from '../shared/physics/field'
import {
  ACTIONS,
  type Board,
  GOAL,
  GOAL_RADIUS,
  isSlab,
  LOAD,
  LOAD_RADIUS,
  MAX_PIECES,
  MAX_REACH,
  MAX_SLACK,
  namePiece,
  nounOf,
  type Piece,
  pieceSchema,
} from './board'
import { draft } from './building'

export const LOAD_ID = 0
const GOAL_ID = -1
export const LEAST_REACH = 500

/** The load and the goal as pieces, so that they are selected and moved as the others are. */
export function fixturesOf({ load, goal }: Pick<Board, 'load' | 'goal'>): [load: Piece, goal: Piece] {
  const round = (id: number, { x, y }: Cell, radius: number): Piece => ({
    id,
    ...draft('pickup', x, y, { width: 2 * radius, height: 2 * radius }),
  })
  return [round(LOAD_ID, load, LOAD_RADIUS), round(GOAL_ID, goal, GOAL_RADIUS)]
}

function partOf(piece: Piece): string {
  if (!isFixture(piece)) return String(piece.id)
  return piece.id === LOAD_ID ? LOAD : GOAL
}

export function isTurnable({ role }: Piece): boolean {
  return isSlab(role) || role === 'blower'
}

export const field: Field<Board, Piece> = {
  maxPieces: MAX_PIECES,
  clip: { key: 'ropePieces', piece: pieceSchema },
  fixtureRefusal: 'Every level has its load and its goal. They can only be moved.',
  // In play a piece's number is its key, so the digits are kept for those that the player acts on.
  leastIdOf: ({ role }) => (ACTIONS[role] ? 1 : 10),
  sizeOf: ({ width, height }) => ({ width, height }),
  fixturesOf,
  withFixtures(board, changed): Board {
    const moved = <Place extends Cell>(place: Place, id: number): Place => {
      const { x, y } = changed.find((piece) => piece.id === id) ?? place
      return { ...place, x, y }
    }
    return { ...board, load: moved(board.load, LOAD_ID), goal: moved(board.goal, GOAL_ID) }
  },
  partOf,
  nounOf: (piece) => (isFixture(piece) ? partOf(piece) : nounOf(piece.role)),
  describe(piece): string {
    const name = isFixture(piece) ? `the ${partOf(piece)}` : namePiece(piece)
    const turn = isTurnable(piece) ? `, turned ${piece.turn / DEGREE}°` : ''
    return `${capitalised(name)}, ${piece.x / METRE} m along, ${piece.y / METRE} m up${turn}.`
  },
  // Pieces stay in the air. A turn means nothing to most round ones, and would make twins look unlike.
  rested: (board, pieces) =>
    keptInField(
      board,
      pieces.map((piece) => (isTurnable(piece) ? piece : { ...piece, turn: 0 })),
    ),
  dropped(board, pieces, by): Piece[] {
    const [first = by] = pieces
    return keptInField(board, shifted(pieces, minus({ x: snapped(first.x + by.x), y: snapped(first.y + by.y) }, first)))
  },
  stretched(piece, arrow): Piece {
    const more = (arrow.x - arrow.y) * GRID
    if (piece.role !== 'rope') return isSlab(piece.role) ? stretched(piece, arrow) : piece
    if (piece.reach) return { ...piece, reach: clamp(piece.reach + more, LEAST_REACH, MAX_REACH) }
    return { ...piece, slack: clamp((piece.slack ?? 0) + more, 0, MAX_SLACK) }
  },
  handlesOf: (piece) => ({ resizes: isSlab(piece.role), turns: isTurnable(piece) }),
}
