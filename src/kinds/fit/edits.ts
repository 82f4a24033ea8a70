import { type Cell, connectedGroups, drawRows, isInside, type Size, sameCell, sizeOfRows } from '@/core/grid'
import { cellsAt, rowsOf, without } from '../shared/polyomino/shape'
import type { Board, Piece } from './board'
import { cutPiece } from './cut'
import { boardCells, cutOf } from './model'

/** The cells that a piece was cut from. None for a loose piece. */
function regionOf(board: Board, piece: number): Cell[] {
  const spot = cutOf(board)[piece]
  return spot ? cellsAt(spot.shape, spot.to) : []
}

/** The piece that was cut from a cell, or -1. */
export function pieceAt(board: Board, cell: Cell): number {
  return board.pieces.findIndex((_, piece) => regionOf(board, piece).some((each) => sameCell(each, cell)))
}

/** Takes cells from the regions that hold them. One that falls apart becomes several pieces, and an empty one goes. */
export function uncut(board: Board, cells: readonly Cell[]): Board {
  const splinters: Piece[] = []
  const pieces = board.pieces.flatMap((piece, index) => {
    const region = regionOf(board, index)
    const rest = without(region, cells)
    if (rest.length === region.length) return [piece]
    const [first, ...others] = connectedGroups(rest).map(cutPiece)
    splinters.push(...others)
    return first ? [{ ...piece, ...first }] : []
  })
  return { ...board, pieces: [...pieces, ...splinters] }
}

/** Makes a region of a stroke. With `grows`, one that starts on a region adds to it. */
export function cutRegion(board: Board, stroke: readonly Cell[], grows: boolean): Board {
  const cells = stroke.filter(({ x, y }) => board.rows[y]?.[x] === '#')
  const grown = grows && cells[0] ? pieceAt(board, cells[0]) : -1
  const region = regionOf(board, grown)
  const [first, ...others] = connectedGroups([...region, ...cells]).map(cutPiece)
  if (!first) return board
  // Make the growing piece loose while uncutting, so that it keeps its index and therefore its colour.
  const lifted = { rows: first.rows }
  const loose = board.pieces.map((piece, index) => (index === grown ? lifted : piece))
  const rest = uncut({ ...board, pieces: loose }, cells)
  const pieces = rest.pieces.map((piece) => (piece === lifted ? { ...board.pieces[grown], ...first } : piece))
  return { ...rest, pieces: [...pieces, ...(grown < 0 ? [first] : []), ...others] }
}

export function paintBoard(board: Board, cells: readonly Cell[], isOn: boolean): Board {
  const size = sizeOfRows(board.rows)
  if (isOn) return { ...board, rows: rowsOf([...boardCells(board), ...cells], size) }
  return { ...uncut(board, cells), rows: rowsOf(without(boardCells(board), cells), size) }
}

/** New columns and rows are part of the board. */
export function resize(board: Board, size: Size): Board {
  const lost = boardCells(board).filter((cell) => !isInside(cell, size))
  const rows = drawRows(size, ({ x, y }) => board.rows[y]?.[x] ?? '#')
  return { ...uncut(board, lost), rows }
}

/** A piece that is changed by itself no longer matches the place that it was cut from. */
export function loosened({ at: _at, ...piece }: Piece): Piece {
  return piece
}
