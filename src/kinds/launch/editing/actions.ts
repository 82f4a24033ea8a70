import { plural } from '@/core/text/words'
import type { BoardSession } from '@/kinds/view-contract'
import { GRID } from '../../shared/physics/arranging'
import { FieldActions } from '../../shared/physics/editing/actions'
import { extentOf, wrapTurn } from '../../shared/physics/geometry'
import { field } from '../arranging'
import { type Board, posedPieces, posesOf } from '../board'
import { settle } from '../physics/shot'
import { check } from '../rules'

export type Session = BoardSession<Board>

export const actions = new FieldActions(field)

/** A structure that has come to rest may slip again in a fresh simulation, so settling is repeated. */
const SETTLING_ROUNDS = 4

export function resizeField(session: Session, width: number): void {
  const { board } = session
  const pieces = board.pieces.filter((piece) => extentOf([piece]).x + extentOf([piece]).width <= width)
  const lost = board.pieces.length - pieces.length
  session.edit({
    label: 'Resize field',
    board: { ...board, width, pieces, sling: { ...board.sling, x: Math.min(board.sling.x, width - 5 * GRID) } },
    loss: lost > 0 ? `Narrowing the field removed ${plural(lost, 'piece')}.` : undefined,
  })
}

export function letSettle(session: Session): void {
  if (check(session.board).some(({ cell }) => cell)) {
    session.refuse('Some pieces overlap or stick out. Move them first.')
    return
  }
  let { board } = session
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    const before = posesOf(board)
    const { poses } = settle(board, before)
    if (poses === before) break
    const { width } = board
    const pieces = posedPieces(board, poses).filter(({ x }) => x >= 0 && x <= width)
    board = { ...board, pieces: pieces.map((it) => ({ ...it, y: Math.max(0, it.y), turn: wrapTurn(it.turn) })) }
  }
  const lost = session.board.pieces.length - board.pieces.length
  const loss = lost > 0 ? `Settling broke or lost ${plural(lost, 'piece')}.` : undefined
  if (board === session.board) session.refuse('Everything already stands still.')
  else session.edit({ label: 'Let it settle', board, selection: [], loss })
}
