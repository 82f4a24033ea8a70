import { plural } from '@/core/text/words'
import { MIRROR, ROTATE } from '@/kinds/view-commands'
import type { BoardCommand, BoardSession, SelectionActions } from '@/kinds/view-contract'
import { piecePart } from '../parts'
import { type Piece, pieceOf, posePiece } from '../piece'
import { AS_DRAWN, mirrored, type Pose, turned } from '../shape'

interface WithPieces {
  readonly pieces: Piece[]
}

type Selecting = Pick<BoardSession<WithPieces>, 'board' | 'selection' | 'select'>

export function selectedPieces({ board, selection }: Selecting): number[] {
  return [...board.pieces.keys()].filter((piece) => selection.includes(piecePart(piece)))
}

export function chosenPieces(session: Selecting): Piece[] {
  return selectedPieces(session).flatMap((index) => session.board.pieces[index] ?? [])
}

/** Selects one piece, or with `adds` puts it in or out of the selection. -1 is no piece. */
export function choosePiece(session: Selecting, piece: number, adds: boolean): void {
  const kept = adds ? selectedPieces(session) : []
  const next = kept.includes(piece) ? kept.filter((other) => other !== piece) : [...kept, piece]
  session.select(next.filter((each) => each >= 0).map(piecePart))
}

const namePieces = (count: number): string => (count === 1 ? 'piece' : plural(count, 'piece'))

/** The edits to a board's list of pieces. */
export interface PieceList<Board> {
  /** A change that leaves the board as it was adds nothing to the history. */
  commit(session: BoardSession<Board>, label: string, board: Board, selected?: readonly number[], loss?: string): void
  /** At the end. They become the selection, unless another is given. */
  addPieces(session: BoardSession<Board>, verb: string, added: readonly Piece[], selected?: readonly number[]): void
  changeSelected(session: BoardSession<Board>, verb: string, change: (piece: Piece) => Piece): void
  readonly newPiece: BoardCommand<Board>
  /** Rotate and Mirror. */
  readonly posing: readonly BoardCommand<Board>[]
  readonly selection: Omit<SelectionActions<Board>, 'copy' | 'paste'>
}

interface ListRules<Board> {
  readonly most: number
  /** Equal for boards that are the same. */
  write(board: Board): string
  /** Drops what no longer holds of a piece that is copied or changed. */
  loosened?(piece: Piece): Piece
}

export function pieceList<Board extends WithPieces>(rules: ListRules<Board>): PieceList<Board> {
  const { most, write, loosened = (piece) => piece } = rules
  const commit: PieceList<Board>['commit'] = (session, label, board, selected = [], loss) => {
    const selection = selected.map(piecePart)
    if (board.pieces.length > most) session.refuse(`A board has at most ${most} pieces.`)
    else if (write(board) === write(session.board)) session.select(selection)
    else session.edit({ label, board, selection, loss })
  }
  const addPieces: PieceList<Board>['addPieces'] = (session, verb, added, selected) => {
    const { board } = session
    const pieces = [...board.pieces, ...added.map(loosened)]
    const chosen = selected ?? [...pieces.keys()].slice(board.pieces.length)
    commit(session, `${verb} ${namePieces(added.length)}`, { ...board, pieces }, chosen)
  }
  const changeSelected: PieceList<Board>['changeSelected'] = (session, verb, change) => {
    const selected = selectedPieces(session)
    const pieces = session.board.pieces.map((piece, index) =>
      selected.includes(index) ? { ...loosened(piece), rows: change(piece).rows } : piece,
    )
    commit(session, `${verb} ${namePieces(selected.length)}`, { ...session.board, pieces }, selected)
  }
  const posing = (command: typeof ROTATE, pose: Pose): BoardCommand<Board> => ({
    ...command,
    applies: (session) => selectedPieces(session).length > 0,
    run: (session) => changeSelected(session, command.label, (piece) => posePiece(piece, pose)),
  })
  return {
    commit,
    addPieces,
    changeSelected,
    newPiece: {
      id: 'new-piece',
      label: 'New piece',
      shortcut: 'D',
      run: (session) => addPieces(session, 'Add', [pieceOf('#')]),
    },
    posing: [posing(ROTATE, turned(AS_DRAWN)), posing(MIRROR, mirrored(AS_DRAWN))],
    selection: {
      selectAll: (session) => session.select([...session.board.pieces.keys()].map(piecePart)),
      remove(session): void {
        const selected = selectedPieces(session)
        const pieces = session.board.pieces.filter((_, index) => !selected.includes(index))
        commit(session, `Delete ${namePieces(selected.length)}`, { ...session.board, pieces })
      },
      duplicate: (session) => addPieces(session, 'Duplicate', chosenPieces(session)),
    },
  }
}
