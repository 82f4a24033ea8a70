import { RotateCcw, RotateCw } from 'lucide-react'
import { z } from 'zod'
import { sameCell } from '@/core/grid'
import { unlessThrown } from '@/core/text/input-error'
import { plural } from '@/core/text/words'
import type { BoardCommand, BoardSession, SelectionActions } from '@/kinds/view-contract'
import {
  asCopies,
  everything,
  GRID,
  isFixture,
  keptInField,
  shifted,
  TURN_STEP,
  turnedBy,
  withPieces,
} from '../arranging'
import type { Body } from '../body'
import type { Field, Stocked } from '../field'
import { extentOf } from '../geometry'

const ASIDE = 4 * GRID

/** A kind's field, with the edits that every field has. */
export class FieldActions<Board extends Stocked<Piece>, Piece extends Body> {
  readonly field: Field<Board, Piece>

  constructor(field: Field<Board, Piece>) {
    this.field = field
  }

  selected({ board, selection }: BoardSession<Board>): Piece[] {
    return everything(this.field, board).filter((piece) => selection.includes(this.field.partOf(piece)))
  }

  /** The selection without the fixtures, which can only be moved. */
  selectedPieces(session: BoardSession<Board>): Piece[] {
    return this.selected(session).filter((piece) => !isFixture(piece))
  }

  /** Puts changed or new pieces on the board as one step, and selects them. */
  commit(session: BoardSession<Board>, verb: string, pieces: readonly Piece[]): void {
    if (pieces.length === 0) return
    const { sizeOf, partOf, maxPieces } = this.field
    const board = withPieces(this.field, session.board, keptInField(sizeOf(session.board), pieces))
    const selection = pieces.map(partOf)
    if (board.pieces.length > maxPieces) session.refuse(`A level holds at most ${maxPieces} pieces. Delete some first.`)
    else if (JSON.stringify(board) === JSON.stringify(session.board)) session.select(selection)
    else session.edit({ label: `${verb} ${this.nameAll(pieces)}`, board, selection })
  }

  commitRested(session: BoardSession<Board>, verb: string, pieces: readonly Piece[]): void {
    if (pieces.length > 0) this.commit(session, verb, this.field.rested(session.board, pieces))
  }

  /** For a command that changes the selected pieces together. */
  reshaping(verb: string, change: (pieces: readonly Piece[]) => Piece[]): Pick<BoardCommand<Board>, 'applies' | 'run'> {
    return {
      applies: (session) => this.selectedPieces(session).length > 0,
      run: (session) => this.commitRested(session, verb, change(this.selectedPieces(session))),
    }
  }

  turnCommands(): BoardCommand<Board>[] {
    const turning = (turn: number): Pick<BoardCommand<Board>, 'applies' | 'run'> =>
      this.reshaping('Turn', (pieces) => turnedBy(pieces, turn))
    return [
      { id: 'turn-left', label: 'Turn left', icon: RotateCcw, shortcut: 'Shift+R', ...turning(TURN_STEP) },
      { id: 'turn-right', label: 'Turn right', icon: RotateCw, shortcut: 'R', ...turning(-TURN_STEP) },
    ]
  }

  readonly selection: SelectionActions<Board> = {
    selectAll: (session) => session.select(session.board.pieces.map(this.field.partOf)),
    remove: (session) => {
      const gone = this.selectedPieces(session)
      const board = { ...session.board, pieces: session.board.pieces.filter((piece) => !gone.includes(piece)) }
      if (gone.length > 0) session.edit({ label: `Delete ${this.nameAll(gone)}`, board, selection: [] })
      else session.refuse(this.field.fixtureRefusal)
    },
    duplicate: (session) => {
      const copies = asCopies(session.board, this.selectedPieces(session), this.field.leastIdOf)
      if (copies.length === 0) return
      const { x, width } = extentOf(copies)
      const step = width + GRID
      const by = x + width + step <= this.field.sizeOf(session.board).width ? step : -step
      this.commitRested(session, 'Duplicate', shifted(copies, { x: by, y: 0 }))
    },
    copy: (session) => {
      const pieces = this.selectedPieces(session)
      return JSON.stringify({ [this.field.clip.key]: pieces.length > 0 ? pieces : session.board.pieces })
    },
    paste: (session, text) => {
      const { clip, maxPieces } = this.field
      const pieces = unlessThrown(() => z.array(clip.piece).max(maxPieces).parse(JSON.parse(text)[clip.key]))
      if (pieces) this.commit(session, 'Paste', this.inSight(session.board, pieces))
      return pieces !== undefined
    },
  }

  /** Copies at their originals' places, or towards the field's middle if there they would hide other pieces. */
  private inSight(board: Board, pieces: readonly Piece[]): Piece[] {
    const copies = asCopies(board, pieces, this.field.leastIdOf)
    const [first] = copies
    if (!first) return []
    const { width, height } = this.field.sizeOf(board)
    const step = { x: 2 * first.x > width ? -ASIDE : ASIDE, y: 2 * first.y > height ? -ASIDE : ASIDE }
    let placed = this.field.rested(board, copies)
    const hides = (): boolean => placed.some((copy) => board.pieces.some((piece) => sameCell(piece, copy)))
    for (let tries = 0; tries < board.pieces.length && hides(); tries++)
      placed = this.field.rested(board, shifted(placed, step))
    return placed
  }

  private nameAll(pieces: readonly Piece[]): string {
    const [only] = pieces
    return only && pieces.length === 1 ? this.field.nounOf(only) : plural(pieces.length, 'piece')
  }
}
