import { cellName } from '@/core/messages/board'
import { list, message, type Value } from '@/core/messages/message'
import type { Shape } from '../../shared/polyomino/shape'
import { type Board, EMPTY, GEM } from '../board'
import { lineCount } from '../cells'
import { slotName } from '../pointing'
import { landingAt, leftToClear, nextPieces, type State } from '../rules'
import type { Hand } from './use-hand'

export function goalWords(board: Board, state: State): Value {
  if (board.goal === 'empty') return message('lineClear.emptyBoard')
  return message(board.goal === 'gems' ? 'lineClear.gemsLeft' : 'lineClear.linesLeft', {
    count: leftToClear(board, state),
  })
}

const markWord = (mark: string): Value =>
  message(mark === EMPTY ? 'lineClear.gap' : mark === GEM ? 'lineClear.gem' : 'lineClear.cell')
const rowWords = (row: string): Value => list('sentences', [...row].map(markWord))
const shapeWords = ({ key }: Shape): Value => list('clauses', key.split('/').map(rowWords))

/** For a screen reader: what the move would do, the piece, the board's rows under it, and what comes next. */
export function describeHand(board: Board, state: State, { chosen, held, shapeIn }: Hand): Value {
  const [shape, [next]] = [shapeIn(chosen), nextPieces(board, state)]
  const { corner, landing: to } = held ?? {}
  const top = (to ?? corner)?.y ?? state.rows.length
  const count = to ? lineCount(landingAt(board, state, { shape, to }).lines) : 0
  return list('sentences', [
    to && message('lineClear.lands', { cell: cellName(to), count }),
    !to && (corner ? message('lineClear.blocked', { cell: cellName(corner) }) : slotName(board, chosen)),
    message('lineClear.shape', { rows: shapeWords(shape) }),
    ...state.rows
      .slice(top, top + shape.height)
      .map((row, at) => message('lineClear.row', { number: top + at + 1, cells: rowWords(row) })),
    next && message('lineClear.nextShape', { rows: shapeWords(next.shape) }),
  ])
}
