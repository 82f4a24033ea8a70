import { type Cell, cellKey } from '@/core/grid'
import { memoize } from '@/core/memo'
import { drawnShape } from '../shared/polyomino/piece'
import { AS_DRAWN, cellsAt, cellsIn, type Pose, posed, posesFor, type Shape, shapeOf } from '../shared/polyomino/shape'
import type { Spot } from '../shared/polyomino/spot'
import type { Board, Piece } from './board'

/** Pieces that a player cannot tell apart. */
export interface Family {
  readonly key: string
  /** Each way in which one can lie, once, in an order that does not depend on how they were drawn. */
  readonly shapes: readonly Shape[]
  readonly pieces: readonly number[]
}

export const boardCells: (board: Board) => readonly Cell[] = memoize(({ rows }: Board) => cellsIn(rows))

const allShapes = memoize((piece: Piece) =>
  posesFor({ rotate: true, flip: true }).map((pose) => posed(drawnShape(piece), pose)),
)

export function shapeIn(board: Board, index: number, { turns, flipped }: Pose = AS_DRAWN): Shape {
  const piece = board.pieces[index]
  return (piece && allShapes(piece)[turns + (flipped ? 4 : 0)]) ?? shapeOf([])
}

/** The pose that gives a piece this shape, if the board allows one. */
export function poseFor(board: Board, piece: number, { key }: Shape): Pose | undefined {
  return posesFor(board).find((pose) => shapeIn(board, piece, pose).key === key)
}

export const familiesOf: (board: Board) => readonly Family[] = memoize((board: Board) => {
  const families = new Map<string, Family>()
  for (const piece of board.pieces.keys()) {
    const ways = posesFor(board).map((pose) => shapeIn(board, piece, pose))
    const shapes = [...new Map(ways.map((shape) => [shape.key, shape])).values()].sort((left, right) =>
      left.key < right.key ? -1 : 1,
    )
    const key = shapes[0]?.key ?? ''
    families.set(key, { key, shapes, pieces: [...(families.get(key)?.pieces ?? []), piece] })
  }
  return [...families.values()]
})

export function piecesArea({ pieces }: Board): number {
  return pieces.reduce((sum, piece) => sum + drawnShape(piece).cells.length, 0)
}

export function liesOnBoard({ rows }: Board, { shape, to }: Spot): boolean {
  return shape.cells.every(({ x, y }) => rows[to.y + y]?.[to.x + x] === '#')
}

/** Where each piece was cut from. A place that is off the board, or on an earlier piece, counts as none. */
export const cutOf: (board: Board) => readonly (Spot | undefined)[] = memoize((board: Board) => {
  const taken = new Set<string>()
  return board.pieces.map((piece) => {
    const spot = piece.at && { shape: drawnShape(piece), to: { x: piece.at.x, y: piece.at.y } }
    const keys = spot ? cellsAt(spot.shape, spot.to).map(cellKey) : []
    if (!spot || keys.length === 0 || !liesOnBoard(board, spot) || keys.some((key) => taken.has(key))) return undefined
    for (const key of keys) taken.add(key)
    return spot
  })
})

/** The same text for boards that differ only by turning, mirroring, margins or the order of their pieces. */
export function canonicalForm(board: Board): string {
  const outline = shapeOf(boardCells(board))
  const forms = posesFor({ rotate: true, flip: true }).map((pose) => {
    const families = familiesOf(board).map(
      ({ shapes, pieces }) => `${pieces.length} ${shapes.map((shape) => posed(shape, pose).key).sort()}`,
    )
    return `${posed(outline, pose).key} ${families.sort().join(' ')}`
  })
  return forms.sort()[0] ?? ''
}
