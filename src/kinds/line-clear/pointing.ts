import { cellsOf, minus, ORIGIN, sizeOfRows } from '@/core/grid'
import type { Gesture, Lesson, Part } from '@/core/kind'
import { cellName } from '@/core/messages/board'
import { list, type Message, message } from '@/core/messages/message'
import { BOARD_PART, cellPart, partsOf, piecePart } from '../shared/polyomino/parts'
import { cellsAt } from '../shared/polyomino/shape'
import { middleOf } from '../shared/polyomino/spot'
import type { Board } from './board'
import { lineCount } from './cells'
import { handSize } from './queue'
import { landingOf, type Move, pieceIn, type State } from './rules'
import { tableOf } from './table'

export function slotName(board: Board, slot: number): Message {
  return handSize(board) > 1 ? message('lineClear.piece', { number: slot + 1 }) : message('lineClear.onlyPiece')
}

/** A piece's part is its slot in the hand. */
export function parts(board: Board): Part[] {
  const slots = Array.from({ length: handSize(board) }, (_, slot) => slotName(board, slot))
  return partsOf(slots, cellsOf(sizeOfRows(board.rows)), board.mode === 'drop' ? 'falling pieces' : 'pieces to place')
}

export function gesture(board: Board, state: State, move: Move): Gesture {
  const landing = landingOf(board, state, move)
  if ('rejected' in landing) return { part: BOARD_PART }
  const { slot = 0 } = move
  const { shape, to } = landing
  // The fewest turns that give the shape, so that moves which do the same have the same gesture.
  const count = pieceIn(board, state, slot)?.ways.indexOf(shape) ?? 0
  const way = minus(middleOf(landing), tableOf(board).hand.middles[slot] ?? ORIGIN)
  return {
    part: piecePart(slot),
    path: board.mode === 'drop' && way.x !== 0 ? [{ x: way.x, y: 0 }, way] : [way],
    words: list('sentences', [
      handSize(board) > 1 && message('lineClear.take', { number: slot + 1 }),
      count > 0 && message('lineClear.turnIt', { count }),
      board.mode === 'drop'
        ? message('lineClear.dropIt', { column: to.x + 1 })
        : message('lineClear.putIt', { cell: cellName(to) }),
    ]),
    related: cellsAt(shape, to).map(cellPart),
  }
}

/** Which piece is in the slot, and for a move where it lands and what it clears. */
export function premiseOf(board: Board, state: State, { target, tap, move }: Lesson<Move>): unknown {
  const landing = move && landingOf(board, state, move)
  if (landing && 'to' in landing) return [landing.shape.key, landing.to, lineCount(landing.lines)]
  const slot = state.hand.find((each) => piecePart(each) === target)
  return slot === undefined ? undefined : [pieceIn(board, state, slot)?.shape.key, tap && board.rotate]
}
