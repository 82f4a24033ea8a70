import type { ZodType } from 'zod'
import type { Cell, Size } from '@/core/grid'
import type { Body } from './body'

export interface Stocked<Piece> {
  readonly pieces: readonly Piece[]
}

/** What the shared editing needs to know of a kind's boards. */
export interface Field<Board extends Stocked<Piece>, Piece extends Body> {
  readonly maxPieces: number
  /** Pieces go to the clipboard as a list under this key. */
  readonly clip: { readonly key: string; readonly piece: ZodType<Piece> }
  /** Says why a fixture cannot be deleted. */
  readonly fixtureRefusal: string
  /** The lowest number that a new piece may have. By default, 1. */
  readonly leastIdOf?: (piece: Piece) => number
  sizeOf(board: Board): Size
  /** What every board has exactly one of, as pieces with ids below 1, so that they are selected and moved as pieces. */
  fixturesOf(board: Board): Piece[]
  /** Takes any pieces, and moves the fixtures among them. */
  withFixtures(board: Board, changed: readonly Piece[]): Board
  partOf(piece: Piece): string
  /** For the history, as in "Move target". */
  nounOf(piece: Piece): string
  /** For a screen reader. */
  describe(piece: Piece): string
  /** Where pieces come to be once they are let go. */
  rested(board: Board, pieces: readonly Piece[]): Piece[]
  /** Moves pieces by about this much, onto the grid, and rests them. */
  dropped(board: Board, pieces: readonly Piece[], by: Cell): Piece[]
  /** The piece after Shift and an arrow. */
  stretched(piece: Piece, arrow: Cell): Piece
  handlesOf(piece: Piece): { readonly resizes: boolean; readonly turns: boolean }
}
