import type { Size } from '@/core/grid'
import { Random } from '@/core/random'
import { plural } from '@/core/text/words'
import type { BoardSession, SelectionActions } from '@/kinds/view-contract'
import { chosenPieces, pieceList } from '../../shared/polyomino/editing/piece-list'
import { type Board, MAX_PIECES } from '../board'
import { cutAtRandom } from '../cut'
import { loosened, resize } from '../edits'
import { boardCells, cutOf, piecesArea } from '../model'
import { readPieces, writeBoard, writePieces } from '../text'

export type Session = BoardSession<Board>

const USUAL_PIECE_CELLS = 5

export const list = pieceList<Board>({ most: MAX_PIECES, write: writeBoard, loosened })
const { commit } = list

export function resizeBoard(session: Session, size: Size): void {
  const { board } = session
  const resized = resize(board, size)
  const lost = boardCells(board).filter(({ x, y }) => x >= size.width || y >= size.height).length
  const fromPieces = piecesArea(resized) < piecesArea(board) ? ' and from the pieces cut there' : ''
  const loss = lost > 0 ? `Removed ${plural(lost, 'cell')} from the board${fromPieces}` : undefined
  commit(session, 'Resize the board', resized, [], loss)
}

/** As many as it is cut into now, or else pieces of a usual size. */
export function usualCount(board: Board): number {
  const area = boardCells(board).length
  const isCutUp = cutOf(board).every(Boolean) && piecesArea(board) === area
  return Math.min(MAX_PIECES, Math.max(2, isCutUp ? board.pieces.length : Math.round(area / USUAL_PIECE_CELLS)))
}

export function cutBoard(session: Session, count: number = usualCount(session.board)): void {
  const { board } = session
  if (boardCells(board).length === 0) {
    session.refuse('Paint some cells before cutting the board.')
    return
  }
  const loss = board.pieces.length > 0 ? `Replaced ${plural(board.pieces.length, 'piece')}` : undefined
  commit(session, 'Cut at random', cutAtRandom(board, count, new Random(String(Math.random()))), [], loss)
}

export const selectionActions: SelectionActions<Board> = {
  ...list.selection,
  copy: (session) =>
    chosenPieces(session).length > 0 ? writePieces(chosenPieces(session)) : writeBoard(session.board),
  paste(session, text): boolean {
    const pieces = readPieces(text)
    if (pieces) list.addPieces(session, 'Paste', pieces)
    return pieces !== undefined
  },
}
