import { minus, ORIGIN } from '@/core/grid'
import type { Gesture, Lesson, Part } from '@/core/kind'
import { message } from '@/core/messages/message'
import { cellPart, partsOf, piecePart } from '../shared/polyomino/parts'
import { cellsAt, posesFor } from '../shared/polyomino/shape'
import { middleOf } from '../shared/polyomino/spot'
import type { Board } from './board'
import { boardCells, shapeIn } from './model'
import { type Move, placeOf, type State, spotOf } from './rules'
import { tableOf } from './tray'

export function parts(board: Board): Part[] {
  const pieces = board.pieces.map((_, piece) => message('fit.piece', { number: piece + 1 }))
  return partsOf(pieces, boardCells(board), 'pieces to fit')
}

/** What the board allows that also makes a difference to this piece. */
function twistsOf(board: Board, piece: number): string[] {
  const ways = (flip: boolean): number =>
    new Set(posesFor({ rotate: board.rotate, flip }).map((pose) => shapeIn(board, piece, pose).key)).size
  return [...(ways(false) > 1 ? ['turn'] : []), ...(ways(board.flip) > ways(false) ? ['flip'] : [])]
}

export function gesture(board: Board, state: State, { piece, to, turns = 0, flipped = false }: Move): Gesture {
  const part = piecePart(piece)
  const home = tableOf(board).slots.find((slot) => slot.piece === piece)?.middle ?? ORIGIN
  const placed = placeOf(state, piece)
  const from = placed ? middleOf(spotOf(board, placed)) : home
  if (to === 'tray') return { part, path: [minus(home, from)], words: message('fit.takeBack') }
  const shape = shapeIn(board, piece, { turns, flipped })
  const twists = twistsOf(board, piece)
  const withOne = twists[0] === 'turn' ? 'fit.dragTurn' : 'fit.dragFlip'
  return {
    part,
    path: [minus(middleOf({ shape, to }), from)],
    words: message(twists.length === 0 ? 'fit.drag' : twists.length === 1 ? withOne : 'fit.dragBoth'),
    related: cellsAt(shape, to).map(cellPart),
  }
}

/** A tap turns or flips a piece, so a step that taps relies on that too. */
export function premiseOf(board: Board, _state: State, { target, tap, move }: Lesson<Move>): unknown {
  const piece = move?.piece ?? board.pieces.findIndex((_, index) => piecePart(index) === target)
  return piece < 0 ? undefined : [shapeIn(board, piece).key, tap && twistsOf(board, piece)]
}
