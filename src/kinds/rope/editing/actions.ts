import { clamp, type Size } from '@/core/grid'
import { plural } from '@/core/text/words'
import type { BoardSession } from '@/kinds/view-contract'
import { everything, keptInField, mirrored, shifted, withPieces } from '../../shared/physics/arranging'
import { METRE } from '../../shared/physics/body'
import { FieldActions } from '../../shared/physics/editing/actions'
import { field, fixturesOf } from '../arranging'
import { type Board, distanceBetween, type Piece } from '../board'

export type Session = BoardSession<Board>

export const actions = new FieldActions(field)

/** The load and the goal are moved in. Any other piece whose middle is left outside is removed. */
export function resizeField(session: Session, change: Partial<Size>): void {
  const resized = { ...session.board, ...change }
  const pieces = resized.pieces.filter(({ x, y }) => x <= resized.width && y <= resized.height)
  const fixtures = fixturesOf(resized).flatMap((fixture) => keptInField(resized, [fixture]))
  const lost = resized.pieces.length - pieces.length
  session.edit({
    label: 'Resize field',
    board: withPieces(field, { ...resized, pieces }, fixtures),
    loss: lost > 0 ? `Shrinking the field removed ${plural(lost, 'piece')}.` : undefined,
  })
}

/** The selection about its own middle, or with none, the whole field. */
export function mirror(session: Session): void {
  const { board } = session
  const selected = actions.selected(session)
  if (selected.length > 0) actions.commitRested(session, 'Mirror', mirrored(selected))
  else {
    const all = everything(field, board).flatMap((piece) =>
      mirrored([{ ...piece, x: clamp(board.width - piece.x, 0, board.width) }]),
    )
    session.edit({ label: 'Mirror field', board: withPieces(field, board, all) })
  }
}

/** A free place for a piece that is added without a drag: a rope goes above the load, and anything else below. */
export function placed(board: Board, pieces: readonly Piece[]): Piece[] {
  const taken = everything(field, board)
  return pieces.flatMap((piece) => {
    const present = taken.find(({ id }) => id === piece.id)
    if (present) return present
    const rise = piece.role === 'rope' && !piece.reach ? 2 * METRE : -2 * METRE
    const tries = [0, -1, 1, -2, 2].flatMap((across) =>
      [0, -1.5].flatMap((down) =>
        keptInField(
          board,
          shifted([{ ...piece, x: board.load.x, y: board.load.y }], {
            x: across * 1.5 * METRE,
            y: rise + (rise < 0 ? down * METRE : 0),
          }),
        ),
      ),
    )
    return tries.find((at) => taken.every((other) => distanceBetween(at, other) > METRE)) ?? tries.slice(0, 1)
  })
}
